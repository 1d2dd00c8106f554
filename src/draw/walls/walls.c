#include "draw/walls/walls.h"

#include "draw/geometry.h"
#include "draw/walls/square_walls.h"
#include "grid/placement.h"

/* The highest outer side of a cell if `upward` is 1; the lowest if it is -1. */
static Doorway doorway_of(const Grid *grid, Cell cell, double upward)
{
    Doorway best = {NO_CELL, 0};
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

/* Finds the run that ends where a new side begins: a hash table of runs, by their end. */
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

bool walls_collect(const Grid *grid, const Doorway *doorways, Buffer *strokes)
{
    Task *task = strokes->task;
    if (grid_can(grid, GRID_HAS_FULL_ROWS) && grid_is_four_way(grid))
        return square_walls_collect(grid, doorways, strokes);
    if (grid->shape->zigzags)
        return walls_collect_sides(grid, doorways, strokes);
    /* Each side takes one slot. A cell owns three on average, and a few more on the border. */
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
