#include "transform/locks/hide_keys.h"

/* Its tiles, of which only a dungeon's may be several. */
static const Cell *tiles_of_door(const Maze *maze, const Cell *door)
{
    for (uint32_t i = 0; i < maze->door_count; i++)
        if (maze->doors[i] == *door)
            return &maze->doors[i - i % maze->door_width];
    return door;
}

/* `links` is a copy of the grid's passages, which the flood follows. */
static bool is_needed(const Maze *maze, const Cell *tiles, uint8_t *links, Flood *flood)
{
    memcpy(links, maze->grid.open, maze->grid.size);
    for (uint32_t i = 0; i < MAX(maze->door_width, 1); i++)
        links[tiles[i]] = 0;
    return flood_from(flood, maze->start) && flood->distance[maze->goals[0]] == UNREACHED;
}

/* The first free cell with the longest detour in those zones; NO_CELL if none has `least`. */
static Cell best_for_key(const Maze *maze, const Way *way, const Zone *zones, Zone first, Zone last,
                         uint32_t least)
{
    Cell best = NO_CELL;
    for (Cell cell = 0; cell < maze->grid.size; cell++) {
        if (zones[cell] >= first && zones[cell] <= last && zones[cell] % 2 == 0 &&
            way_detour(way, cell) >= least && may_hold_key(maze, cell) &&
            !maze_keys_at(maze, cell)) {
            best = cell;
            least = way_detour(way, cell) + 1;
        }
    }
    return best;
}

bool hide_keys(Task *task, Maze *maze, const Zone *zones, const Cell *doors, unsigned *count)
{
    Way way;
    Flood flood;
    uint8_t *links = task_alloc(task, maze->grid.size, 1);
    if (!links || !flood_create(task, &maze->grid, links, &flood) ||
        !way_find(task, &maze->grid, maze->start, maze->goals[0], &way))
        return false;
    unsigned number = 0;
    maze->lock_count = 0;
    for (unsigned door = 0; door < *count && task_continue(task); door++) {
        const Cell *tiles = tiles_of_door(maze, &doors[door]);
        Zone zone = (Zone)(2 * door);
        Cell key = best_for_key(maze, &way, zones, zone, zone, LEAST_DETOUR);
        /* Failing that, any cell before the door will do that lies on no shortest way. */
        key = key == NO_CELL ? best_for_key(maze, &way, zones, 0, zone, 1) : key;
        if (key == NO_CELL || !is_needed(maze, tiles, links, &flood))
            continue;
        for (uint32_t i = 0; i < MAX(maze->door_width, 1); i++)
            maze->locks[maze->lock_count++] = (Lock){tiles[i], key, number};
        number++;
    }
    *count = number;
    way_free(&way);
    flood_free(&flood);
    task_free(task, links);
    return task_ok(task);
}
