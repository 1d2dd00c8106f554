#include "draw/path_line.h"

#include "draw/geometry.h"
#include "grid/placement.h"

/* How far past the outer wall the line goes where the edges meet, in steps to the wall. */
#define OVERSHOOT 1.6

/* A line that is drawn a stroke late, so that straight runs can merge. */
typedef struct {
    Pen *pen;
    Stroke pending;
    size_t strokes;
} Tracer;

static void tracer_flush(Tracer *tracer)
{
    if (tracer->strokes)
        tracer->pen->stroke(tracer->pen, tracer->pending, tracer->strokes > 1);
}

static void tracer_to(Tracer *tracer, Vector to, double radius)
{
    Stroke next = {tracer->pending.to, to, radius};
    if (vector_near(next.from, to))
        return;
    if (radius != 0 && vector_cross(next.from, to) < 0)
        next.radius = -radius;
    if (tracer->strokes && stroke_continues(tracer->pending, next)) {
        tracer->pending.to = to;
        return;
    }
    tracer_flush(tracer);
    tracer->pending = next;
    tracer->strokes++;
}

/* Among rings, follow the ring to the middle of the opening, then cross it squarely. */
static void tracer_through_rings(Tracer *tracer, const Grid *grid, Cell from, Cell to, bool last)
{
    Point here = grid_point(grid, from), there = grid_point(grid, to);
    Vector start = placement_center(grid, from), end = placement_center(grid, to);
    double radius = hypot(start.x, start.y), next_radius = hypot(end.x, end.y);
    Stroke side;
    placement_side(grid, here, (unsigned)grid_direction(grid, here, there), &side);
    tracer_to(tracer, vector_at_radius(stroke_middle(side), radius), radius);
    tracer_to(tracer, vector_at_radius(stroke_middle(side), next_radius), 0);
    if (last)
        tracer_to(tracer, end, next_radius);
}

static void tracer_jump(Tracer *tracer, Vector to)
{
    tracer_flush(tracer);
    *tracer = (Tracer){tracer->pen, .pending.to = to};
}

/* Breaks the line if the next cell is not the one that is drawn beside this one. */
static void tracer_leave(Tracer *tracer, const Grid *grid, Cell from, Cell to, double bridge)
{
    Point here = grid_point(grid, from), there = grid_point(grid, to);
    if (here.z != there.z) {
        tracer_jump(tracer, placement_center(grid, to));
        return;
    }
    unsigned direction = (unsigned)grid_direction(grid, here, there);
    Point across = placement_across(grid, here, direction);
    if (point_equals(across, there))
        return;
    double share = grid_contains(grid, across) ? 2 * (1 - bridge) : OVERSHOOT;
    tracer_to(tracer, placement_towards_side(grid, from, direction, share), 0);
    tracer_jump(tracer, placement_towards_side(grid, to, grid_back(grid, from, direction), share));
}

void path_line_draw(Task *task, const Grid *grid, Path path, double bridge, Pen *pen)
{
    Tracer tracer = {pen, .pending.to = placement_center(grid, path.cells[0])};
    bool may_break = grid->levels > 1 || grid->wrap || grid->crossings;
    for (uint32_t i = 1; i < path.length && !task_interrupted(task, i); i++) {
        if (may_break)
            tracer_leave(&tracer, grid, path.cells[i - 1], path.cells[i], bridge);
        if (grid_can(grid, GRID_HAS_RINGS))
            tracer_through_rings(&tracer, grid, path.cells[i - 1], path.cells[i],
                                 i + 1 == path.length);
        else
            tracer_to(&tracer, placement_center(grid, path.cells[i]), 0);
    }
    tracer_flush(&tracer);
}
