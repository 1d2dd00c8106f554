#include "draw/end_marks.h"

#include "draw/geometry.h"
#include "grid/placement.h"

const char *const marker_names[] = {"shapes", "arrows", "words", "none", NULL};

/* A disc and a diamond, which differ on a black-and-white printer too. */
static void draw_shape(size_t end, Vector at, double room, Pen *pen)
{
    double reach = 0.42 * room;
    if (end == MARK_START)
        pen->disc(pen, at, 0.33 * room);
    else
        pen_polygon(pen,
                    (Vector[]){{at.x, at.y - reach},
                               {at.x + reach, at.y},
                               {at.x, at.y + reach},
                               {at.x - reach, at.y}},
                    4);
}

static void draw_arrow(Stroke arrow, Pen *pen)
{
    /* Its corners, along it and across it, as shares of its length. */
    static const Vector outline[] = {{0, 0.07},     {0.55, 0.07},  {0.55, 0.25}, {1, 0},
                                     {0.55, -0.25}, {0.55, -0.07}, {0, -0.07}};
    Vector along = vector_minus(arrow.to, arrow.from), across = {-along.y, along.x},
           corners[COUNT_OF(outline)];
    for (size_t i = 0; i < COUNT_OF(outline); i++)
        corners[i] =
            vector_step(vector_step(arrow.from, along, outline[i].x), across, outline[i].y);
    pen_polygon(pen, corners, COUNT_OF(corners));
}

static Color color_of_end(Palette palette, size_t end)
{
    return palette.is_black ? palette.wall : end == MARK_START ? START_COLOR : GOAL_COLOR;
}

void marks_draw_halos(const Maze *maze, const Mark marks[MARKS], Palette palette, Pen *pen)
{
    for (size_t end = 0; end < MARKS; end++) {
        if (marks[end].halo == 0)
            continue;
        Cell cell = end == MARK_START ? maze->start : maze->goals[0];
        /* Not the end's colour, or /solve would take all of it for the mark. */
        Color pale = color_mix(palette.floor, palette.wall, 18);
        pen_begin(pen, (Ink){NULL, pale, true, .kind = "halo"});
        pen->disc(pen, placement_center(&maze->grid, cell), marks[end].halo);
        pen->end(pen);
    }
}

static void draw_signs(const Maze *maze, size_t end, const Mark *mark, Color color, Pen *pen)
{
    const Cell *cells = end == MARK_START ? &maze->start : maze->goals;
    pen_begin(pen, (Ink){end == MARK_START ? "start" : "goal", color, true, 0});
    for (uint32_t i = 0; mark->shape > 0 && i < (end == MARK_START ? 1 : maze->goal_count); i++)
        draw_shape(end, placement_center(&maze->grid, cells[i]), mark->shape, pen);
    if (mark->key_shape > 0)
        draw_shape(end, mark->key, mark->key_shape, pen);
    if (mark->has_arrow)
        draw_arrow(mark->arrow, pen);
    pen->end(pen);
}

void marks_draw(Task *task, const Maze *maze, const MarkStyle *style, const Mark marks[MARKS],
                Palette palette, Pen *pen)
{
    for (size_t end = 0; end < MARKS; end++) {
        const Mark *mark = &marks[end];
        if (mark->shape > 0 || mark->has_arrow)
            draw_signs(maze, end, mark, color_of_end(palette, end), pen);
        if (style->art[end].parameter)
            art_draw(task, &style->art[end], mark->art, palette.wall,
                     end == MARK_START ? "start-art" : "goal-art", pen);
        Label word = mark->word;
        word.color = palette.wall;
        if (word.text)
            pen->label(pen, word);
    }
}
