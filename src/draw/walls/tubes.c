/*
 * Every passage is drawn twice: as a broad line in the walls' colour, and on top as a narrower one
 * in the floor's. What still shows of the first is the edge of the tube, with its junctions already
 * right. Then open rooms are filled, the doorways opened, and the edges of bridges drawn again.
 */
#include "draw/walls/tubes.h"

#include "draw/geometry.h"
#include "draw/path_line.h"
#include "draw/walls/chains.h"
#include "draw/walls/filters.h"
#include "grid/placement.h"

#define THICKEST_LINE 0.11

/* At a doorway a tube runs out by NECK, and its inside by MOUTH more, which opens its end. */
#define NECK 0.3
#define MOUTH 0.2

/* Among tiles, a diagonal that has a way round it would only clutter the picture. */
static bool is_shown(const Grid *grid, Cell cell, unsigned direction)
{
    if (!grid_can(grid, GRID_TAKES_RULE) || direction <= NORTH)
        return true;
    Point here = grid_point(grid, cell), there = compass_step(here, direction);
    return !grid_is_inside(grid, (Point){here.x, there.y}) &&
           !grid_is_inside(grid, (Point){there.x, here.y});
}

/* `reach` from the cell's centre towards the way out. */
static Vector towards_doorway(const Grid *grid, const Doorway *doorway, double reach)
{
    Vector center = placement_center(grid, doorway->cell),
           opening = walls_way_out(grid, *doorway).from;
    return vector_step(center, vector_at_radius(vector_minus(opening, center), 1), reach);
}

static void collect_passages(const WallContext *context, Collector *collector)
{
    const Grid *grid = context->grid;
    for (Cell cell = 0; cell < grid->size && !task_interrupted(context->task, cell); cell++) {
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell ends[] = {cell, grid_neighbor(grid, cell, direction)};
            if (ends[1] > cell && is_shown(grid, cell, direction))
                path_line_draw(context->task, grid, (Path){ends, 2}, 0, &collector->pen);
        }
    }
    for (const Doorway *doorway = context->doorways; doorway < context->doorways + MAX_DOORWAYS;
         doorway++)
        if (doorway->cell != NO_CELL)
            collector->pen.stroke(&collector->pen,
                                  (Stroke){placement_center(grid, doorway->cell),
                                           towards_doorway(grid, doorway, NECK), 0},
                                  false);
}

/* The next direction clockwise in which the cell has a side. */
static unsigned side_after(const Grid *grid, Cell cell, unsigned direction)
{
    unsigned turn = 0, turns = grid->shape->direction_count;
    while (grid_clockwise(grid, turn) != direction)
        turn++;
    Stroke side;
    do
        turn = turn + 1 < turns ? turn + 1 : 0;
    while (!placement_side(grid, grid_point(grid, cell), grid_clockwise(grid, turn), &side));
    return grid_clockwise(grid, turn);
}

/* If the cells about one corner are all open to each other, fills the hole among their tubes. */
static void fill_corner(const Grid *grid, Cell first, unsigned direction, Pen *pen)
{
    Vector centers[MAX_DIRECTIONS];
    Cell cell = first;
    for (size_t count = 0; count < COUNT_OF(centers) && cell >= first;) {
        if (!(grid->open[cell] & BIT(direction)))
            return;
        Cell next = grid_neighbor(grid, cell, direction);
        if (!point_equals(placement_across(grid, grid_point(grid, cell), direction),
                          grid_point(grid, next)))
            return;
        centers[count++] = placement_center(grid, cell);
        if (next == first) {
            pen_polygon(pen, centers, count);
            return;
        }
        direction = side_after(grid, next, grid_back(grid, cell, direction));
        cell = next;
    }
}

static void fill_open_floor(const WallContext *context)
{
    const Grid *grid = context->grid;
    unsigned sides = grid_can(grid, GRID_TAKES_RULE) ? BIT(NORTH + 1) - 1U
                                                     : (1U << grid->shape->direction_count) - 1;
    pen_begin(context->pen, (Ink){"rooms", context->palette.floor, true, 0});
    for (Cell cell = 0; cell < grid->size && !task_interrupted(context->task, cell); cell++)
        FOR_EACH_DIRECTION (direction, grid->open[cell] & sides)
            fill_corner(grid, cell, direction, context->pen);
    context->pen->end(context->pen);
}

static void open_mouths(const WallContext *context)
{
    const Grid *grid = context->grid;
    Pen *pen = context->pen;
    pen_begin(pen, (Ink){"mouths", context->palette.floor, false, TUBE_WIDTH});
    for (const Doorway *doorway = context->doorways; doorway < context->doorways + MAX_DOORWAYS;
         doorway++)
        if (doorway->cell != NO_CELL)
            pen->stroke(pen,
                        (Stroke){towards_doorway(grid, doorway, NECK),
                                 towards_doorway(grid, doorway, NECK + MOUTH), 0},
                        false);
    pen->end(pen);
}

/* Draws the edges of the upper tube again, where the inside of the lower one has covered them. */
static void draw_bridges(const WallContext *context, double line)
{
    const Grid *grid = context->grid;
    Pen *pen = context->pen;
    double reach = (TUBE_WIDTH + line) / 2;
    pen_begin(pen, (Ink){"bridges", context->palette.wall, false, line});
    for (Cell cell = 0; cell < grid->size && !task_interrupted(context->task, cell); cell++) {
        if (!grid->crossings[cell])
            continue;
        Vector under = grid->crossings[cell] == UNDER_EAST_WEST ? (Vector){1, 0} : (Vector){0, 1},
               over = {under.y, under.x};
        for (int side = -1; side <= 1; side += 2) {
            Vector middle = vector_step(placement_center(grid, cell), under, side * reach);
            pen->stroke(
                pen,
                (Stroke){vector_step(middle, over, -reach), vector_step(middle, over, reach), 0},
                false);
        }
    }
    pen->end(pen);
}

bool tubes_draw(const WallContext *context)
{
    Buffer strokes = {.task = context->task};
    Collector collector = collector_for(&strokes);
    Rounder rounder = rounder_for(context->pen, TUBE_ROUNDING);
    double line = fmax(fmin(context->wall_width, THICKEST_LINE), context->pen->thinnest);
    collect_passages(context, &collector);
    if (!task_ok(context->task) ||
        !strokes_draw_chained(&strokes,
                              (Ink){"walls", context->palette.wall, false, TUBE_WIDTH + 2 * line},
                              &rounder.pen) ||
        !strokes_draw_chained(
            &strokes, (Ink){"passages", context->palette.floor, false, TUBE_WIDTH}, &rounder.pen))
        return false;
    buffer_free(&strokes);
    fill_open_floor(context);
    open_mouths(context);
    if (context->grid->crossings)
        draw_bridges(context, line);
    return task_ok(context->task);
}
