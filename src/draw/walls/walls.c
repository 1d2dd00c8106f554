/*
 * Walls are collected a side of a cell at a time, in reading order. A side that carries straight on
 * from an earlier stroke lengthens that stroke, so a long wall becomes one run, and files stay
 * small. In general the earlier stroke is found in a hash table, by the place where it ends. A
 * plain square grid needs no table, and in a shape that zigzags there is nothing to merge.
 */
#include "draw/walls/walls.h"

#include "draw/geometry.h"
#include "draw/walls/mesh_walls.h"
#include "grid/mesh/doorway.h"
#include "grid/placement.h"

/* The highest outer side of a cell if `upward` is 1; the lowest if it is -1. */
static Doorway doorway_of(const Grid *grid, Cell cell, double upward)
{
    Doorway best = {NO_CELL, 0};
    if (grid->mesh) {
        uint32_t side = mesh_doorway(grid->mesh, cell).side;
        return side == NO_SIDE ? best : (Doorway){cell, grid->mesh->sides[side].direction};
    }
    double best_height = -INFINITY;
    for (unsigned direction = 0; grid->exits && direction < grid->direction_count; direction++) {
        Stroke side;
        Point point = grid_point(grid, cell);
        if (!placement_side(grid, point, direction, &side) ||
            grid_is_inside(grid, grid_beyond(grid, point, direction)))
            continue;
        double height = -upward * stroke_middle(side).y;
        if (height > best_height + 1e-6) {
            best_height = height;
            best = (Doorway){cell, direction};
        }
    }
    return best;
}

void walls_doorways(const Maze *maze, Doorway doorways[MAX_DOORWAYS])
{
    bool has_gates = walls_are_shared(maze);
    for (size_t i = 0; i < MAX_DOORWAYS; i++)
        doorways[i] = has_gates ? maze->chunk->gates[i] : (Doorway){NO_CELL, 0};
    if (has_gates)
        return;
    doorways[0] = doorway_of(&maze->grid, maze->start, 1);
    doorways[1] = doorway_of(&maze->grid, maze->goals[0], -1);
}

Stroke walls_way_out(const Grid *grid, Doorway doorway)
{
    if (!grid->mesh) {
        Vector opening = placement_towards_side(grid, doorway.cell, doorway.direction, 1);
        Vector out = vector_minus(opening, placement_center(grid, doorway.cell));
        return (Stroke){opening, vector_step(opening, vector_at_radius(out, 1), 1), 0};
    }
    MeshDoorway gap = mesh_doorway(grid->mesh, doorway.cell);
    Vector from = fixed_to_vector(mesh_along(grid->mesh, gap.side, gap.from)),
           to = fixed_to_vector(mesh_along(grid->mesh, gap.side, gap.to));
    Vector opening = vector_towards(from, to, 0.5), out = {to.y - from.y, from.x - to.x};
    return (Stroke){opening, vector_step(opening, vector_at_radius(out, 1), 1), 0};
}

void walls_trace_doorway(const Grid *grid, Doorway doorway, Pen *pen)
{
    Stroke side;
    if (grid->mesh)
        mesh_walls_trace_doorway(grid->mesh, doorway.cell, pen);
    else if (placement_side(grid, grid_point(grid, doorway.cell), doorway.direction, &side))
        pen->stroke(pen, side, false);
}

/* A hash table of runs by their ends, to find the one that ends where a new side begins. */
typedef struct {
    Buffer *strokes;
    uint32_t *slots; /* a run's index plus one; a run that has grown leaves a stale slot */
    size_t slot_count;
} OpenRuns;

static size_t slot_for(const OpenRuns *runs, Vector end)
{
    return random_high(vector_hash(end), (uint32_t)runs->slot_count);
}

static size_t next_slot(const OpenRuns *runs, size_t slot)
{
    return slot + 1 == runs->slot_count ? 0 : slot + 1;
}

static void add_side(OpenRuns *runs, Stroke side)
{
    if (!runs->slots) {
        buffer_append(runs->strokes, &side, sizeof side);
        return;
    }
    Stroke *strokes = BUFFER_ITEMS(runs->strokes, Stroke);
    size_t slot = slot_for(runs, side.from);
    while (runs->slots[slot] && !stroke_continues(strokes[runs->slots[slot] - 1], side))
        slot = next_slot(runs, slot);
    uint32_t run = runs->slots[slot];
    if (run)
        strokes[run - 1].to = side.to;
    else if (buffer_append(runs->strokes, &side, sizeof side))
        run = (uint32_t)BUFFER_COUNT(runs->strokes, Stroke);

    slot = slot_for(runs, side.to);
    while (runs->slots[slot])
        slot = next_slot(runs, slot);
    runs->slots[slot] = run;
}

static bool is_doorway(const Grid *grid, const Doorway *doorways, Point here, Point beyond)
{
    for (size_t i = 0; doorways && i < MAX_DOORWAYS; i++) {
        if (doorways[i].cell == NO_CELL)
            continue;
        Point in = grid_point(grid, doorways[i].cell);
        Point out = placement_across(grid, in, doorways[i].direction);
        if ((point_equals(in, here) && point_equals(out, beyond)) ||
            (point_equals(in, beyond) && point_equals(out, here)))
            return true;
    }
    return false;
}

/* A wall belongs to the earlier of its two cells, even a masked one, so that runs come in order. */
static bool has_wall(const Grid *grid, const Doorway *doorways, Cell cell, Point here,
                     unsigned direction)
{
    /* Most sides lead to the cell that is drawn beyond them, and need no geometry. */
    if (grid->exits && grid->exits[cell] & BIT(direction) && !grid->wrap && !grid->crossings)
        return !(grid->open[cell] & BIT(direction)) && grid_neighbor(grid, cell, direction) > cell;
    Point beyond = placement_across(grid, here, direction);
    bool taken = grid_contains(grid, beyond) && grid_cell(grid, beyond) < cell;
    bool bridge = grid->crossings && grid_contains(grid, beyond) &&
                  grid->crossings[grid_cell(grid, beyond)] == under_along(direction);
    bool stands = (bridge || !(grid->open[cell] & BIT(direction))) &&
                  (grid->inside[cell] || grid_is_inside(grid, beyond));
    return !taken && stands && !is_doorway(grid, doorways, here, beyond);
}

static void add_sides(OpenRuns *runs, const Grid *grid, const Doorway *doorways, Cell cell)
{
    Point here = grid_point(grid, cell);
    for (unsigned direction = 0;
         direction < MIN(grid->direction_count, grid->shape->direction_count); direction++) {
        Stroke side;
        if (has_wall(grid, doorways, cell, here, direction) &&
            placement_side(grid, here, direction, &side))
            add_side(runs, side);
    }
}

/* The sides that a cell owns and has a wall on: south and east, and the others at the border. */
static unsigned square_walls_of(const Grid *grid, const Doorway *doorways, Cell cell)
{
    const unsigned later = BIT(SOUTH) | BIT(EAST), all = later | BIT(NORTH) | BIT(WEST);
    unsigned outer = all & ~(unsigned)grid->exits[cell];
    unsigned walls = (later | outer) & ~(unsigned)grid->open[cell];
    for (size_t i = 0; outer && doorways && i < MAX_DOORWAYS; i++)
        if (doorways[i].cell == cell)
            walls &= ~(unsigned)BIT(doorways[i].direction);
    return walls;
}

#define NO_RUN UINT32_MAX

/* `run` is the stroke that ends at `from`, and afterwards the one that ends at `to`. */
static inline void extend_run(Buffer *strokes, uint32_t *run, bool stands, Vector from, Vector to)
{
    if (!stands) {
        *run = NO_RUN;
    } else if (*run != NO_RUN) {
        BUFFER_ITEMS(strokes, Stroke)[*run].to = to;
    } else if (buffer_append(strokes, &(Stroke){from, to, 0}, sizeof(Stroke))) {
        *run = (uint32_t)BUFFER_COUNT(strokes, Stroke) - 1;
    }
}

/* The same strokes in the same order as the general way, but without searching for runs. */
static bool collect_square_walls(const Grid *grid, const Doorway *doorways, Buffer *strokes)
{
    Task *task = strokes->task;
    uint32_t *upright = task_alloc(task, grid->width + 1, sizeof *upright);
    if (!upright)
        return false;
    memset(upright, UINT8_MAX, (grid->width + 1) * sizeof *upright);
    for (Cell y = 0, cell = 0; y < grid->height; y++) {
        uint32_t top = NO_RUN, bottom = NO_RUN;
        for (uint32_t x = 0; x < grid->width; x++, cell++) {
            if (task_interrupted(task, cell))
                return false;
            unsigned walls = square_walls_of(grid, doorways, cell);
            Vector northwest = {x, y}, northeast = {x + 1, y}, southwest = {x, y + 1},
                   southeast = {x + 1, y + 1};
            extend_run(strokes, &bottom, walls & BIT(SOUTH), southwest, southeast);
            if (x == 0)
                extend_run(strokes, &upright[0], walls & BIT(WEST), northwest, southwest);
            extend_run(strokes, &upright[x + 1], walls & BIT(EAST), northeast, southeast);
            if (y == 0)
                extend_run(strokes, &top, walls & BIT(NORTH), northwest, northeast);
        }
    }
    task_free(task, upright);
    return task_ok(task);
}

bool walls_collect(const Grid *grid, const Doorway *doorways, Buffer *strokes)
{
    Task *task = strokes->task;
    if (grid_can(grid, GRID_HAS_FULL_ROWS) && grid_is_four_way(grid))
        return collect_square_walls(grid, doorways, strokes);
    if (grid->mesh)
        return mesh_walls_collect(grid, doorways, false, strokes);
    if (grid->shape->zigzags)
        return walls_collect_sides(grid, doorways, strokes);
    /* Each side takes a slot. A cell owns up to three on average, and more on the border. */
    OpenRuns runs = {
        strokes, NULL,
        4 * ((size_t)grid->size + ((size_t)grid->width + grid->height) * grid->levels)};
    runs.slots = task_zalloc(task, runs.slot_count, sizeof(uint32_t));
    if (!runs.slots)
        return false;
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++)
        add_sides(&runs, grid, doorways, cell);
    task_free(task, runs.slots);
    return task_ok(task);
}

bool walls_collect_sides(const Grid *grid, const Doorway *doorways, Buffer *strokes)
{
    OpenRuns unmerged = {strokes};
    for (Cell cell = 0; cell < grid->size && !task_interrupted(strokes->task, cell); cell++)
        add_sides(&unmerged, grid, doorways, cell);
    return task_ok(strokes->task);
}

bool walls_collect_rim(const Grid *grid, Buffer *strokes)
{
    if (grid->mesh)
        return mesh_walls_collect(grid, NULL, true, strokes);
    for (Cell cell = 0; cell < grid->size && !task_interrupted(strokes->task, cell); cell++) {
        Point here = grid_point(grid, cell);
        for (unsigned direction = 0; grid->inside[cell] && direction < grid->shape->direction_count;
             direction++) {
            Stroke side;
            if (!grid_is_inside(grid, placement_across(grid, here, direction)) &&
                placement_side(grid, here, direction, &side))
                buffer_append(strokes, &side, sizeof side);
        }
    }
    return task_ok(strokes->task);
}

/* A shape gives each side of a cell in either direction, so some are reversed to join up. */
void walls_trace_cell(const Grid *grid, Cell cell, Pen *pen)
{
    if (grid->mesh) {
        mesh_walls_trace_cell(grid->mesh, cell, pen);
        return;
    }
    const Shape *shape = grid->shape;
    Stroke sides[MAX_DIRECTIONS] = {0};
    size_t count = 0;
    for (unsigned turn = 0; turn < shape->direction_count; turn++)
        count +=
            placement_side(grid, grid_point(grid, cell), shape->clockwise[turn], &sides[count]);
    for (size_t i = 0; i < count; i++) {
        Stroke next = sides[(i + 1) % count];
        bool forward = vector_near(sides[i].to, next.from) || vector_near(sides[i].to, next.to);
        pen->stroke(pen, forward ? sides[i] : stroke_reversed(sides[i]), i > 0);
    }
}
