#include "draw/level_marks.h"

#include "draw/geometry.h"
#include "grid/placement.h"

#include <stdio.h>

/* A level that is this many ems wide has room for its label to explain the stairs too. */
#define LEGEND_WIDTH 12

/* A triangle that points the way. A cell with both stairs has two small ones. */
static void draw_stairs(const Grid *grid, unsigned stair, double room, Pen *pen)
{
    unsigned own = BIT(grid_stair(grid, stair));
    unsigned both = BIT(grid_stair(grid, UPSTAIRS)) | BIT(grid_stair(grid, DOWNSTAIRS));
    double sense = stair == UPSTAIRS ? -1 : 1;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (!(grid->open[cell] & own))
            continue;
        Vector at = placement_center(grid, cell);
        double reach = 0.34 * room;
        if ((grid->open[cell] & both) == both) {
            reach *= 0.6;
            at.y += 1.1 * sense * reach;
        }
        double base = at.y - 0.75 * sense * reach;
        pen_polygon(
            pen,
            (Vector[]){{at.x, at.y + sense * reach}, {at.x + reach, base}, {at.x - reach, base}},
            3);
    }
}

static void draw_label(const Grid *grid, uint32_t level, Color color, double smallest_type,
                       Pen *pen)
{
    Box box = placement_level(grid, (int32_t)level);
    double usual = placement_label_size(grid), size = fmax(usual, smallest_type);
    bool explains = box_size(box).x >= LEGEND_WIDTH * size;
    char text[64];
    snprintf(text, sizeof text, "Level %u%s%s", level + 1,
             explains && level + 1 < grid->levels ? " · ▲ up" : "",
             explains && level > 0 ? " · ▽ down" : "");
    pen->label(
        pen,
        (Label){text, {box.least.x, box.least.y - 0.7 * usual * usual / size}, size, color, 0});
}

void levels_draw(const Grid *grid, Palette palette, double room, double smallest_type, Pen *pen)
{
    double line = 0.08 * room;
    pen_begin(pen, (Ink){"upstairs", palette.wall, true, line});
    draw_stairs(grid, UPSTAIRS, room, pen);
    pen->end(pen);
    /* Hollow, so that the two differ at a glance, and filled first to cover the path. */
    pen_begin(pen, (Ink){"downstairs-floor", palette.floor, true, 0});
    draw_stairs(grid, DOWNSTAIRS, room, pen);
    pen->end(pen);
    pen_begin(pen, (Ink){"downstairs", palette.wall, false, line});
    draw_stairs(grid, DOWNSTAIRS, room, pen);
    pen->end(pen);
    for (uint32_t level = 0; level < grid->levels; level++)
        draw_label(grid, level, palette.wall, smallest_type, pen);
}
