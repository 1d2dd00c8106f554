/*
 * An end is marked by a shape in its cell, or by an arrow outside its doorway, perhaps with a word.
 * Arrows and words are placed one at a time, each in the first of a few positions that is clear of
 * the maze and of those placed before. An end for which that fails keeps its shape, and its word
 * goes into a legend under the maze.
 */
#include "draw/end_marks.h"

#include "draw/geometry.h"
#include "draw/walls/walls.h"
#include "grid/placement.h"

const char *const marker_names[] = {"shapes", "arrows", "words", "none", NULL};

enum { START, GOAL };

/* The space round the maze, while marks are placed in it. */
typedef struct {
    const Grid *grid;
    TextMeasurer measurer;
    double text_size;
    Box *box;
    Box taken[4]; /* by the arrows and words so far */
    size_t taken_count;
} Margin;

/* Within the bounds of the grid there may still be room, where a mask or a ring leaves no cell. */
static bool is_free(const Margin *margin, Box box)
{
    for (size_t i = 0; i < margin->taken_count; i++)
        if (boxes_meet(margin->taken[i], box))
            return false;
    const Grid *grid = margin->grid;
    if (!boxes_meet(box, placement_bounds(grid)))
        return true;
    Box near = box_grown(box, 0.12), far = box_grown(box, 3);
    for (Cell cell = 0; cell < grid->size; cell++) {
        Vector center = placement_center(grid, cell);
        if (grid->inside[cell] && boxes_meet(far, (Box){center, center}) &&
            placement_meets(grid, cell, near))
            return false;
    }
    return true;
}

static void take(Margin *margin, Box box)
{
    margin->taken[margin->taken_count++] = box;
    *margin->box = box_around(*margin->box, box_grown(box, 0.2 * margin->text_size));
}

static Box box_of_label(const Margin *margin, Label label)
{
    double ems = text_width(margin->measurer, label.text), left = label_start(label, ems).x;
    return (Box){{left, label.at.y - 0.8 * label.size},
                 {left + label.size * ems, label.at.y + 0.2 * label.size}};
}

/* Its length suits the size of the text, and is halved up to twice if the maze is in the way. */
static bool place_arrow(Margin *margin, Doorway doorway, bool inward, Mark *mark)
{
    Stroke way = walls_way_out(margin->grid, doorway);
    Vector opening = way.from, out = vector_minus(way.to, way.from);
    for (int tries = 0; tries < 3; tries++) {
        double length = fmax(1.5 * margin->text_size / (1 << tries), 0.6 / (1 + tries));
        Vector near = vector_step(opening, out, 0.1), far = vector_step(near, out, length);
        if (!is_free(margin, box_grown((Box){far, far}, 0.1 * length)))
            continue;
        mark->arrow = inward ? (Stroke){far, near, 0} : (Stroke){near, far, 0};
        take(margin, box_grown(box_around((Box){near, near}, (Box){far, far}), 0.25 * length));
        return true;
    }
    return false;
}

/* Beside the arrow that was just placed. Towards the middle is best: it keeps the picture small. */
static bool place_word(Margin *margin, const char *text, Mark *mark)
{
    Box arrow = margin->taken[margin->taken_count - 1], whole = placement_bounds(margin->grid);
    Vector middle = vector_towards(arrow.least, arrow.most, 0.5);
    double size = margin->text_size, gap = 0.15 * size, level = middle.y + 0.35 * size;
    Label right = {text, {arrow.most.x + gap, level}, size, 0, 0},
          left = {text, {arrow.least.x - gap, level}, size, 0, 1};
    bool rightwards = middle.x < (whole.least.x + whole.most.x) / 2;
    Label choices[] = {
        rightwards ? right : left,
        rightwards ? left : right,
        {text, {middle.x, arrow.least.y - 0.2 * size - gap}, size, 0, 0.5},
        {text, {middle.x, arrow.most.y + 0.8 * size + gap}, size, 0, 0.5},
    };
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (is_free(margin, box_of_label(margin, choices[i]))) {
            mark->word = choices[i];
            take(margin, box_of_label(margin, choices[i]));
            return true;
        }
    }
    return false;
}

/* A line under the maze for the ends that have shapes: each shape, and its word. */
static void add_legend(Margin *margin, MarkStyle style, Mark marks[2])
{
    double size = margin->text_size, x = margin->box->least.x + size,
           baseline = margin->box->most.y + 1.1 * size;
    for (Mark *mark = marks; mark < marks + 2; mark++) {
        if (!mark->has_shape)
            continue;
        mark->key = (Vector){x, baseline - 0.35 * size};
        mark->word = (Label){style.words[mark - marks], {x + 0.7 * size, baseline}, size, 0, 0};
        Box box = box_of_label(margin, mark->word);
        *margin->box = box_around(*margin->box, box_grown(box, 0.2 * size));
        x = box.most.x + 1.8 * size;
    }
}

void marks_arrange(const Maze *maze, MarkStyle style, TextMeasurer measurer, double text_size,
                   Box *box, Mark marks[2])
{
    Margin margin = {&maze->grid, measurer, text_size, box};
    Doorway doorways[MAX_DOORWAYS];
    bool wants_arrows = style.markers == MARKERS_ARROWS || style.markers == MARKERS_WORDS;
    marks[START] = marks[GOAL] = (Mark){.has_shape = style.markers != MARKERS_NONE};
    if (!wants_arrows)
        return;
    walls_doorways(maze, doorways);
    for (size_t end = START; end <= GOAL; end++) {
        Mark *mark = &marks[end];
        /* A level's label is where an arrow would be, and a chunk's doorways are not its ends. */
        bool fits = doorways[end].cell != NO_CELL && maze->grid.levels == 1 &&
                    !walls_are_shared(maze) && (end == START || maze->goal_count == 1);
        mark->has_arrow = fits && place_arrow(&margin, doorways[end], end == START, mark);
        mark->has_shape = !mark->has_arrow || (style.markers == MARKERS_WORDS &&
                                               !place_word(&margin, style.words[end], mark));
    }
    if (style.markers == MARKERS_WORDS)
        add_legend(&margin, style, marks);
}

/* A disc and a diamond, which differ on a black-and-white printer too. */
static void draw_shape(size_t end, Vector at, double room, Pen *pen)
{
    double reach = 0.42 * room;
    if (end == START)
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

void marks_draw(const Maze *maze, const Mark marks[2], Palette palette, double room, Pen *pen)
{
    for (size_t end = START; end <= GOAL; end++) {
        const Mark *mark = &marks[end];
        const Cell *cells = end == START ? &maze->start : maze->goals;
        Color color = end == START ? START_COLOR : GOAL_COLOR;
        if (!mark->has_shape && !mark->has_arrow)
            continue;
        pen_begin(pen, (Ink){end == START ? "start" : "goal",
                             palette.is_black ? palette.wall : color, true, 0});
        for (uint32_t i = 0; mark->has_shape && i < (end == START ? 1 : maze->goal_count); i++)
            draw_shape(end, placement_center(&maze->grid, cells[i]), room, pen);
        if (mark->has_shape && mark->word.text)
            draw_shape(end, mark->key, mark->word.size, pen);
        if (mark->has_arrow)
            draw_arrow(mark->arrow, pen);
        pen->end(pen);
        Label word = mark->word;
        word.color = palette.wall;
        if (word.text)
            pen->label(pen, word);
    }
}
