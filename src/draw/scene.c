#include "draw/scene.h"

#include "draw/geometry.h"
#include "draw/level_marks.h"
#include "draw/lock_marks.h"
#include "draw/mark_placement.h"
#include "draw/path_line.h"
#include "draw/walls/filters.h"
#include "draw/walls/inset.h"
#include "draw/walls/tubes.h"
#include "grid/placement.h"

/* The size of words is the side of the maze over the first; a title is larger by the second. */
#define WORDS_IN_A_SIDE 26
#define TITLE_SCALE 1.6

/* The same for art. On a sheet of A4 it is about 27 mm. */
#define ART_IN_A_SIDE 6.0

/*
 * On paper, in units of the smallest text: a narrower passage makes specks of shapes, or of dots.
 */
#define NARROW_FOR_SHAPES 1.5
#define NARROW_FOR_DOTS 1.15

/* A hairline round shaded cells hides the seams that smoothing leaves between neighbours. */
#define SEAM_WIDTH 0.04

static void add_heading(Scene *scene, double text_size)
{
    Box *box = &scene->box;
    double width = text_width(scene->measurer, scene->title) + 1,
           middle = (box->least.x + box->most.x) / 2;
    double size = CLAMP(box_size(*box).x / width, scene->smallest_text, TITLE_SCALE * text_size);
    scene->heading =
        (Label){scene->title, {middle, box->least.y - 0.4 * size}, size, scene->palette.wall, 0.5};
    *box = box_around(*box, (Box){{middle - width * size / 2, box->least.y - 1.7 * size},
                                  {middle + width * size / 2, box->least.y}});
}

/* A screen can be zoomed, so there nothing is too small. */
static double smallest_in_print(const Scene *scene)
{
    return scene->is_on_paper ? scene->smallest_text : 0;
}

void scene_arrange(Scene *scene)
{
    const Grid *grid = &scene->maze->grid;
    bool thin_walls = grid_can(grid, GRID_HAS_THIN_WALLS);
    Box cells = scene->is_on_paper && thin_walls ? placement_extent(grid) : placement_bounds(grid);
    /* A page has margins of its own, so only what sticks out needs room. */
    double margin = scene->is_on_paper && !grid->wrap ? 0.2 : 0.5;
    /* A chunk ends in the middle of its outer wall, where the next begins. */
    bool abuts = walls_are_shared(scene->maze) && !scene->is_on_paper;
    scene->box = box_grown(cells, thin_walls && !abuts ? margin + scene->wall_width / 2 : 0);
    double side = fmax(box_size(cells).x, box_size(cells).y);
    double text_size = fmax(side / WORDS_IN_A_SIDE, scene->smallest_text);
    /* A level's label is made no smaller than other type, and may need more room than it has. */
    if (grid->levels > 1)
        scene->box.least.y -= fmax(smallest_in_print(scene) - placement_label_size(grid), 0);
    MarkSizes sizes = {scene->measurer,
                       text_size,
                       scene->smallest_text,
                       side / ART_IN_A_SIDE,
                       NARROW_FOR_SHAPES * smallest_in_print(scene),
                       scene->wall_width,
                       scene_room(scene)};
    marks_place(scene->maze, &scene->mark_style, sizes, &scene->box, scene->marks);
    if (scene->title)
        add_heading(scene, text_size);
}

static bool draw_shades(Task *task, const Scene *scene, Pen *pen)
{
    const Maze *maze = scene->maze;
    uint8_t *shades = palette_shades(task, maze, scene->shading);
    for (unsigned shade = 0; shades && shade < SHADE_COUNT && task_continue(task); shade++) {
        if (!memchr(shades, (int)shade, maze->grid.size))
            continue;
        pen_begin(pen, (Ink){NULL, palette_shade_color(scene->palette, scene->shading, shade), true,
                             SEAM_WIDTH,
                             .kind = scene->shading == SHADING_DOORS ? "room-door" : "heat"});
        for (Cell cell = 0; cell < maze->grid.size; cell++)
            if (shades[cell] == shade)
                walls_trace_cell(&maze->grid, cell, pen);
        pen->end(pen);
    }
    task_free(task, shades);
    return task_ok(task);
}

static void draw_figure(const Scene *scene, Pen *pen)
{
    pen_begin(pen, (Ink){"solution", palette_figure_color(scene->palette), true, SEAM_WIDTH});
    for (uint32_t i = 0; i < scene->path.length; i++)
        walls_trace_cell(&scene->maze->grid, scene->path.cells[i], pen);
    pen->end(pen);
}

double scene_room(const Scene *scene)
{
    const Grid *grid = &scene->maze->grid;
    if (scene->look->room > 0)
        return scene->look->room;
    if (grid->crossings)
        return 1 - 2 * INSET;
    return grid_can(grid, GRID_HAS_THIN_WALLS) ? (grid->mesh ? 0.9 : 1) - scene->wall_width : 1;
}

double scene_rounding(const Scene *scene)
{
    return scene->maze->grid.mesh ? TUBE_ROUNDING : scene->look->rounding;
}

static void draw_path(Task *task, const Scene *scene, Pen *pen, double room)
{
    const Grid *grid = &scene->maze->grid;
    bool inset = grid->crossings || scene->look->room > 0;
    Ink ink = {"solution", scene->palette.path, false,
               fmax((inset ? 0.4 : 0.3) * room, pen->thinnest)};
    /* Where dots would vanish the line is grey: darker in a weave, whose ground is grey too. */
    if (scene->maze->reveals)
        ink = (Ink){"solution", palette_figure_color(scene->palette), false, room};
    else if (scene->palette.is_black && room < NARROW_FOR_DOTS * smallest_in_print(scene))
        ink = (Ink){"solution",
                    color_mix(scene->palette.floor, scene->palette.path, grid->crossings ? 75 : 50),
                    false, 0.6 * room};
    else if (scene->palette.is_black)
        ink.dot_spacing = 1.7 * ink.width;
    Rounder rounder = rounder_for(pen, scene_rounding(scene));
    if (rounder.reach > 0)
        pen = &rounder.pen;
    pen_begin(pen, ink);
    path_line_draw(task, grid, scene->path,
                   0.5 - INSET + (inset_edge_width(scene->wall_width) + ink.width) / 2, pen);
    pen->end(pen);
}

static void draw_via(const Scene *scene, Pen *pen, double room)
{
    const Maze *maze = scene->maze;
    pen_begin(pen, (Ink){"via", scene->palette.path, true});
    for (uint32_t i = 0; i < maze->via_count; i++)
        pen->disc(pen, placement_center(&maze->grid, maze->via[i]), 0.32 * room);
    pen->end(pen);
}

bool scene_draw(Task *task, const Scene *scene, Pen *pen)
{
    const Grid *grid = &scene->maze->grid;
    WallContext context = {task,        grid, .palette = scene->palette,       scene->wall_width,
                           scene->seed, pen,  .spares_ink = scene->is_on_paper};
    double room = scene_room(scene);
    pen->thinnest = scene->thinnest_line;
    walls_doorways(scene->maze, context.doorways);
    if (scene->shading && !draw_shades(task, scene, pen))
        return false;
    marks_draw_halos(scene->maze, scene->marks, scene->palette, pen);
    /* A look that draws passages would cover shaded cells, so there a wide line fills them. */
    bool shades_path = scene->maze->reveals && scene->look->room == 0;
    if (scene->path.length > 1 && shades_path)
        draw_figure(scene, pen);
    if (!(scene->draw_walls ? scene->draw_walls : look_draw)(scene->look, &context))
        return false;
    if (scene->path.length > 1 && !shades_path)
        draw_path(task, scene, pen, room);
    if (scene->maze->via_count)
        draw_via(scene, pen, room);
    marks_draw(task, scene->maze, &scene->mark_style, scene->marks, scene->palette, pen);
    locks_draw(scene->maze, scene->palette, room, smallest_in_print(scene), pen);
    if (grid->levels > 1)
        levels_draw(grid, scene->palette, room, smallest_in_print(scene), pen);
    if (scene->title)
        pen->label(pen, scene->heading);
    return task_continue(task);
}
