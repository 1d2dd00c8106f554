#include "grid/flood.h"

#include <string.h>

bool flood_create(Task *task, const Grid *grid, const uint8_t *links, Flood *flood)
{
    *flood = (Flood){.task = task, .grid = grid, .links = links};
    flood->distance = task_alloc(task, grid->size, sizeof(uint32_t));
    flood->order = task_alloc(task, (size_t)grid->size + 1, sizeof(Cell));
    return flood->distance && flood->order;
}

void flood_free(Flood *flood)
{
    task_free(flood->task, flood->distance);
    task_free(flood->task, flood->order);
}

static void forget(Flood *flood)
{
    memset(flood->distance, 0xFF, flood->grid->size * sizeof(uint32_t));
}

/*
 * Appends the cell's unreached neighbours to `order`, and returns its new length. On open floor the
 * CPU cannot predict which are new, so there is no branch: a closed side leads back to the cell
 * itself, and every neighbour is written but only a new one is counted.
 */
static inline uint32_t reach_four(const uint8_t *links, const Cell *offsets, uint32_t *distance,
                                  Cell *order, Cell cell, uint32_t reached)
{
    uint32_t farther = distance[cell] + 1, open = links[cell];
#pragma GCC unroll 4
    for (unsigned direction = 0; direction <= NORTH; direction++) {
        Cell next = cell + (offsets[direction] & -(open >> direction & 1));
        uint32_t known = distance[next];
        distance[next] = MIN(known, farther);
        order[reached] = next;
        reached += known == UNREACHED;
    }
    return reached;
}

static bool spread(Flood *flood, Cell origin)
{
    const Grid *grid = flood->grid;
    bool is_open_floor = grid_is_four_way(grid) && (!grid->exits || flood->links == grid->exits);
    uint32_t *distance = flood->distance;
    Cell *order = flood->order;
    uint32_t reached = 1;
    distance[origin] = 0;
    order[0] = origin;
    for (uint32_t i = 0; i < reached; i++) {
        if (task_interrupted(flood->task, i))
            return false;
        Cell cell = order[i];
        if (is_open_floor) {
            reached = reach_four(flood->links, grid->offsets, distance, order, cell, reached);
            continue;
        }
        FOR_EACH_DIRECTION (direction, flood->links[cell]) {
            Cell next = grid_neighbor(flood->grid, cell, direction);
            if (distance[next] == UNREACHED) {
                distance[next] = distance[cell] + 1;
                order[reached++] = next;
            }
        }
    }
    flood->reached = reached;
    return true;
}

bool flood_from(Flood *flood, Cell origin)
{
    forget(flood);
    return spread(flood, origin) && task_continue(flood->task);
}

bool flood_regions(Flood *flood, uint32_t *count)
{
    Cell largest = 0;
    uint32_t largest_size = 0;
    *count = 0;
    forget(flood);
    for (Cell cell = 0; cell < flood->grid->size; cell++) {
        if (!flood->grid->inside[cell] || flood->distance[cell] != UNREACHED)
            continue;
        if (!spread(flood, cell))
            return false;
        ++*count;
        if (flood->reached > largest_size) {
            largest = cell;
            largest_size = flood->reached;
        }
    }
    return *count <= 1 || flood_from(flood, largest);
}
