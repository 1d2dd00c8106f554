/* A loop with no length is a passage between cells. Any other is a dungeon's corridor. */
#include "transform/locks/loops.h"

/* `along` counts from a corridor's first tile, and `across` to the east or the south. */
static Cell tile_of(const Grid *grid, const MazeLoop *loop, int32_t along, int32_t across)
{
    Cell aside = grid->offsets[loop->direction == SOUTH || loop->direction == NORTH ? EAST : SOUTH];
    return loop->first + (Cell)along * grid->offsets[loop->direction] + (Cell)across * aside;
}

/* Whether an end lies in the corridor, or other floor joins it from the side. */
static bool is_needed(const Maze *maze, const MazeLoop *loop)
{
    int32_t width = (int32_t)maze->door_width;
    for (int32_t along = 0; along < loop->length; along++) {
        for (int32_t across = -1; across <= width; across++) {
            Cell tile = tile_of(&maze->grid, loop, along, across);
            if (across < 0 || across == width ? maze->grid.inside[tile]
                                              : tile == maze->start || tile == maze->goals[0])
                return true;
        }
    }
    return false;
}

/* `zones` and `trace` may be NULL. */
static void set_corridor(const Maze *maze, const MazeLoop *loop, bool is_floor, Zone *zones,
                         Trace *trace)
{
    for (int32_t along = 0; along < loop->length; along++) {
        for (int32_t across = 0; across < (int32_t)maze->door_width; across++) {
            Cell tile = tile_of(&maze->grid, loop, along, across);
            maze->grid.inside[tile] = is_floor;
            if (zones)
                zones[tile] = zones[tile_of(&maze->grid, loop, -1, 0)];
            trace_wall(trace, EVENT_CLOSE, tile, tile);
        }
    }
}

void loops_take_out(Maze *maze)
{
    /* The last first, since it may end at the side of an earlier one. */
    for (size_t i = BUFFER_COUNT(&maze->loops, MazeLoop); i-- > 0;) {
        MazeLoop *loop = &BUFFER_ITEMS(&maze->loops, MazeLoop)[i];
        loop->is_out = !loop->length || !is_needed(maze, loop);
        if (!loop->length)
            grid_unlink(&maze->grid, loop->first, loop->direction);
        else if (loop->is_out)
            set_corridor(maze, loop, false, NULL, NULL);
    }
}

/* Whether all the floor at both its ends is of one zone. A diagonal move reaches its corners. */
static bool corridor_stays_in_zone(const Maze *maze, const MazeLoop *loop, const Zone *zones)
{
    const Grid *grid = &maze->grid;
    int32_t width = (int32_t)maze->door_width, corner = grid->rule.diagonals;
    Zone zone = zones[tile_of(grid, loop, -1, 0)];
    for (int32_t along = -1; along <= loop->length; along += loop->length + 1) {
        for (int32_t across = -corner; across < width + corner; across++) {
            Cell tile = tile_of(grid, loop, along, across);
            bool is_ahead = across >= 0 && across < width;
            if ((is_ahead || grid->inside[tile]) && zones[tile] != zone)
                return false;
        }
    }
    return zone % 2 == 0;
}

void loops_put_back(Maze *maze, Zone *zones, Trace *trace)
{
    const Grid *grid = &maze->grid;
    for (size_t i = 0; i < BUFFER_COUNT(&maze->loops, MazeLoop); i++) {
        MazeLoop *loop = &BUFFER_ITEMS(&maze->loops, MazeLoop)[i];
        if (!loop->is_out)
            continue;
        Cell next = grid_neighbor(grid, loop->first, loop->direction);
        bool stays = !zones || (loop->length ? corridor_stays_in_zone(maze, loop, zones)
                                             : zones[loop->first] == zones[next]);
        if (loop->length)
            set_corridor(maze, loop, stays, stays ? zones : NULL, stays ? NULL : trace);
        else if (stays)
            grid_link(grid, loop->first, loop->direction);
        else
            trace_wall(trace, EVENT_CLOSE, loop->first, next);
        loop->is_out = false;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < maze->door_count; i++)
        if (grid->inside[maze->doors[i]])
            maze->doors[kept++] = maze->doors[i];
    maze->door_count = kept;
}
