#include "transform/room.h"

#include "grid/flood.h"
#include "grid/mesh/mesh.h"

Cell room_middle(Task *task, const Grid *grid)
{
    /* The middle of a silhouette's rectangle may lie at its very edge, as at a cat's neck. */
    return grid->mesh ? mesh_deep_middle(task, grid->mesh) : grid_middle(grid);
}

/* Floods the cells that make the room: those within `across` that are connected to its middle. */
static bool flood_patch(const Grid *grid, uint32_t across, Flood *flood)
{
    Task *task = flood->task;
    Cell middle = grid_on_level(grid, room_middle(task, grid), grid->levels - 1);
    Point about = grid_point(grid, middle);
    Grid patch;
    if (!grid_copy(task, grid, &patch))
        return false;
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++)
        patch.inside[cell] =
            patch.inside[cell] && grid_within(grid, about, across, grid_point(grid, cell));
    grid_apply_mask(&patch);
    flood->links = patch.exits;
    return task_ok(task) && flood_from(flood, middle);
}

static bool take_out(Task *task, Grid *grid, const Flood *patch, InnerRoom *room)
{
    *room = (InnerRoom){task_alloc(task, patch->reached, sizeof(Cell)),
                        task_alloc(task, patch->reached, 1)};
    if (!room->cells || !room->exits)
        return false;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (patch->distance[cell] == UNREACHED)
            continue;
        room->cells[room->count] = cell;
        room->exits[room->count++] = grid->exits[cell];
        grid->inside[cell] = 0;
    }
    grid_apply_mask(grid);
    return true;
}

bool room_set_aside(Task *task, Grid *grid, uint32_t across, InnerRoom *room)
{
    Flood flood;
    uint32_t regions = 0;
    if (!flood_create(task, grid, NULL, &flood) || !flood_patch(grid, across, &flood) ||
        !take_out(task, grid, &flood, room))
        return false;
    flood.links = grid->exits;
    if (!flood_regions(&flood, &regions))
        return false;
    flood_free(&flood);
    return regions == grid->levels ||
           task_fail_with(
               task,
               FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "inner", .reason = "room_too_large",
                     .count = across),
               "inner=%u leaves no way round the room. Make it smaller, or the maze larger.",
               across);
}

static void join(const TransformContext *context, Cell cell, unsigned direction)
{
    const Grid *grid = &context->maze->grid;
    Cell next = grid_link(grid, cell, direction);
    grid->exits[cell] |= BIT(direction);
    grid->exits[next] |= BIT(grid_back(grid, cell, direction));
    trace_wall(context->trace, EVENT_OPEN, cell, next);
}

/* The room is still masked out, so each exit to a cell that is inside could be the door. */
static bool choose_door(const TransformContext *context, Step *door)
{
    const Grid *grid = &context->maze->grid;
    const InnerRoom *room = &context->room;
    Buffer walls = {.task = context->task};
    for (uint32_t i = 0; i < room->count; i++)
        FOR_EACH_DIRECTION (direction, room->exits[i])
            if (grid->inside[grid_neighbor(grid, room->cells[i], direction)])
                buffer_append(&walls, &(Step){step_of(room->cells[i], direction)}, sizeof(Step));
    if (!walls.data || !task_ok(context->task))
        return false;
    Random random = random_stream(context->seed, STREAM_DOOR);
    *door = BUFFER_ITEMS(&walls, Step)[random_below(&random, (uint32_t)BUFFER_COUNT(&walls, Step))];
    return true;
}

bool room_doorstep(const TransformContext *context, Cell *doorstep)
{
    Step door = 0;
    if (!choose_door(context, &door))
        return false;
    *doorstep = grid_neighbor(&context->maze->grid, step_cell(door), step_back(door));
    return true;
}

bool room_open(const TransformContext *context)
{
    Grid *grid = &context->maze->grid;
    const InnerRoom *room = &context->room;
    if (!room->count)
        return true;
    Step door = 0;
    if (!choose_door(context, &door))
        return false;
    join(context, step_cell(door), step_back(door));
    for (uint32_t i = 0; i < room->count; i++) {
        /* A side that is barred would be left standing on the open floor. */
        FOR_EACH_DIRECTION (direction, grid->mesh ? mesh_neighbors(grid->mesh, room->cells[i])
                                                  : room->exits[i]) {
            Cell next = grid_neighbor(grid, room->cells[i], direction);
            if (next > room->cells[i] && !grid->inside[next])
                join(context, room->cells[i], direction);
        }
    }
    uint8_t *in_room = context->maze->in_room = task_zalloc(context->task, grid->size, 1);
    for (uint32_t i = 0; in_room && i < room->count; i++)
        grid->inside[room->cells[i]] = in_room[room->cells[i]] = 1;
    grid->count += room->count;
    grid->abilities |= GRID_HAS_ROOM;
    return task_ok(context->task);
}
