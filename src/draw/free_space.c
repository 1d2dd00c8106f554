#include "draw/free_space.h"

#include "draw/geometry.h"
#include "draw/walls/walls.h"
#include "grid/placement.h"

/* No cell of any shape reaches farther from its centre. */
#define CELL_REACH 3.0

/* A side is tested at so many steps along it. Nothing that is placed is smaller than one. */
#define STEPS_A_SIDE 12

/* A pen that only notes whether a stroke enters a box. */
typedef struct {
    Pen pen;
    Box box;
    bool is_entered;
} Probe;

static void probe_stroke(Pen *pen, Stroke stroke, bool joined UNUSED)
{
    Probe *probe = (Probe *)pen;
    for (int step = 0; step <= STEPS_A_SIDE; step++) {
        Vector point = stroke_point(stroke, (double)step / STEPS_A_SIDE);
        probe->is_entered |= boxes_meet(probe->box, (Box){point, point});
    }
}

bool free_space_holds(const Grid *grid, Box box)
{
    if (!boxes_meet(box, placement_bounds(grid)))
        return true;
    Probe probe = {{.stroke = probe_stroke}, box};
    Box near = box_grown(box, CELL_REACH);
    for (Cell cell = 0; cell < grid->size && !probe.is_entered; cell++) {
        Vector center = grid->inside[cell] ? placement_center(grid, cell) : near.least;
        if (!boxes_meet(near, (Box){center, center}))
            continue;
        /* A small box may lie within a cell, and meet none of its sides. */
        probe.is_entered = boxes_meet(box_grown(box, 0.4), (Box){center, center});
        walls_trace_cell(grid, cell, &probe.pen);
    }
    return !probe.is_entered;
}

static double distance_to_walls(const Grid *grid, Cell cell, Vector from, double most)
{
    Stroke side;
    for (unsigned direction = 0; direction < grid->shape->direction_count; direction++) {
        if (grid->open[cell] & BIT(direction) ||
            !placement_side(grid, grid_point(grid, cell), direction, &side))
            continue;
        for (int step = 0; step <= STEPS_A_SIDE; step++) {
            Vector way = vector_minus(stroke_point(side, (double)step / STEPS_A_SIDE), from);
            most = fmin(most, hypot(way.x, way.y));
        }
    }
    return most;
}

double free_space_about(const Grid *grid, Cell cell, double most)
{
    if (!grid_can(grid, GRID_HAS_THIN_WALLS))
        return fmin(most, 0.5);
    Vector from = placement_center(grid, cell);
    most = distance_to_walls(grid, cell, from, most);
    for (Cell other = 0; other < grid->size; other++) {
        Vector way = vector_minus(placement_center(grid, other), from);
        if (grid->inside[other] && fmax(fabs(way.x), fabs(way.y)) < most + CELL_REACH)
            most = distance_to_walls(grid, other, from, most);
    }
    return most;
}
