#include "draw/path_line.h"

#include "draw/geometry.h"
#include "grid/placement.h"

/* At a wrapped edge, the line runs this many times as far from the centre as the wall is. */
#define OVERSHOOT 1.6

/* The nearest that the line should pass to the end of an opening. */
#define CLEARANCE 0.3

/* Holds each stroke back until it has seen the next, so that a straight run becomes one stroke. */
typedef struct {
    Pen *pen;
    Stroke pending;
    size_t strokes;
} PathLine;

static void line_flush(PathLine *line)
{
    if (line->strokes)
        line->pen->stroke(line->pen, line->pending, line->strokes > 1);
}

static void line_to(PathLine *line, Vector to, double radius)
{
    Stroke next = {line->pending.to, to, radius};
    if (vector_near(next.from, to))
        return;
    if (radius != 0 && vector_cross(next.from, to) < 0)
        next.radius = -radius;
    if (line->strokes && stroke_continues(line->pending, next)) {
        line->pending.to = to;
        return;
    }
    line_flush(line);
    line->pending = next;
    line->strokes++;
}

/* Among rings, follow the ring to the middle of the opening, then cross it squarely. */
static void line_through_rings(PathLine *line, const Grid *grid, Cell from, Cell to, bool last)
{
    Point here = grid_point(grid, from), there = grid_point(grid, to);
    Vector start = placement_center(grid, from), end = placement_center(grid, to);
    double radius = hypot(start.x, start.y), next_radius = hypot(end.x, end.y);
    Stroke side;
    placement_side(grid, here, (unsigned)grid_direction(grid, here, there), &side);
    line_to(line, vector_at_radius(stroke_middle(side), radius), radius);
    line_to(line, vector_at_radius(stroke_middle(side), next_radius), 0);
    if (last)
        line_to(line, end, next_radius);
}

/* Among irregular cells, the straight way between two centres may graze the end of a wall. */
static void line_through_opening(PathLine *line, const Grid *grid, Cell from, Cell to)
{
    Stroke side;
    Vector start = placement_center(grid, from), end = placement_center(grid, to),
           way = vector_minus(end, start);
    placement_side(grid, grid_point(grid, from),
                   path_direction(grid, (Path){(Cell[]){from, to}, 2}, 1), &side);
    double left = vector_cross(vector_minus(side.from, start), way),
           right = vector_cross(way, vector_minus(side.to, start));
    if (fmin(left, right) < CLEARANCE * hypot(way.x, way.y))
        line_to(line, stroke_middle(side), 0);
    line_to(line, end, 0);
}

static void line_jump(PathLine *line, Vector to)
{
    line_flush(line);
    *line = (PathLine){line->pen, .pending.to = to};
}

/* Breaks the line if the next cell is not drawn beside this one: at stairs, a wrap or a tunnel. */
static void line_leave(PathLine *line, const Grid *grid, Cell from, Cell to, double bridge)
{
    Point here = grid_point(grid, from), there = grid_point(grid, to);
    if (here.z != there.z) {
        line_jump(line, placement_center(grid, to));
        return;
    }
    unsigned direction = (unsigned)grid_direction(grid, here, there);
    Point across = placement_across(grid, here, direction);
    if (point_equals(across, there))
        return;
    double share = grid_contains(grid, across) ? 2 * (1 - bridge) : OVERSHOOT;
    line_to(line, placement_towards_side(grid, from, direction, share), 0);
    line_jump(line, placement_towards_side(grid, to, grid_back(grid, from, direction), share));
}

void path_line_draw(Task *task, const Grid *grid, Path path, double bridge, Pen *pen)
{
    PathLine line = {pen, .pending.to = placement_center(grid, path.cells[0])};
    bool may_break = grid->levels > 1 || grid->wrap || grid->crossings;
    for (uint32_t i = 1; i < path.length && !task_interrupted(task, i); i++) {
        if (may_break)
            line_leave(&line, grid, path.cells[i - 1], path.cells[i], bridge);
        if (grid_can(grid, GRID_HAS_RINGS))
            line_through_rings(&line, grid, path.cells[i - 1], path.cells[i], i + 1 == path.length);
        else if (grid->mesh)
            line_through_opening(&line, grid, path.cells[i - 1], path.cells[i]);
        else
            line_to(&line, placement_center(grid, path.cells[i]), 0);
    }
    line_flush(&line);
}
