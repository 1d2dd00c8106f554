/*
 * Each zone spreads from its stretch of the way, all at the same pace, so each stays in one piece.
 * Among cells, what hangs from a door lies behind it, and passages between zones are then closed.
 * On open ground, a tile that a zone reaches next to another is passed over, and then filled in.
 */
#include "transform/locks/zones.h"

#include <stdlib.h>

/* Corners count whatever the moves, so that a wall looks closed. So does the side of a door. */
static bool touches_other_zone(const Grid *grid, const Zone *zones, Cell tile, Zone zone)
{
    for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
        /* Made tiles have a wall all round, so every neighbour is in the grid. */
        Zone other = zones[tile + grid->offsets[direction]];
        if (other != NO_ZONE && abs(other - zone) > (direction <= NORTH ? 0 : 1))
            return true;
    }
    return false;
}

static void close_off(const Grid *grid, const Zone *zones, Cell cell, Trace *trace)
{
    FOR_EACH_DIRECTION (direction, grid->open[cell])
        if (abs(zones[grid_neighbor(grid, cell, direction)] - zones[cell]) > 1)
            trace_wall(trace, EVENT_CLOSE, cell, grid_unlink(grid, cell, direction));
}

Zone *zones_divide(Task *task, Maze *maze, const Way *way, DoorStops doors, Trace *trace)
{
    const Grid *grid = &maze->grid, *walked = way->from_start.grid;
    Zone *zones = task_alloc(task, grid->size, sizeof(Zone));
    Cell *queue = task_alloc(task, way->from_start.reached, sizeof(Cell));
    if (!zones || !queue)
        return NULL;
    memset(zones, NO_ZONE, grid->size);
    uint32_t queued = 0;
    for (uint32_t i = 0, passed = 0; i < way->count; i++) {
        bool is_door = passed < doors.count && doors.stops[passed] == i;
        zones[way->cells[i]] = (Zone)(2 * passed + is_door);
        passed += is_door;
        queue[queued++] = way->cells[i];
    }
    bool builds_walls = is_open_ground(maze);
    for (uint32_t i = 0; i < queued && !task_interrupted(task, i); i++) {
        Zone zone = (Zone)(zones[queue[i]] + zones[queue[i]] % 2);
        FOR_EACH_DIRECTION (direction, walked->open[queue[i]]) {
            Cell next = grid_neighbor(walked, queue[i], direction);
            if (zones[next] == NO_ZONE &&
                !(builds_walls && touches_other_zone(grid, zones, next, zone))) {
                zones[next] = zone;
                queue[queued++] = next;
            }
        }
    }
    for (uint32_t i = 0; i < way->from_start.reached && !task_interrupted(task, i); i++) {
        Cell cell = way->order[i];
        if (grid_can(grid, GRID_HAS_THIN_WALLS)) {
            close_off(grid, zones, cell, trace);
        } else if (zones[cell] == NO_ZONE) {
            grid->inside[cell] = 0;
            trace_wall(trace, EVENT_CLOSE, cell, cell);
        }
    }
    task_free(task, queue);
    return task_continue(task) ? zones : NULL;
}
