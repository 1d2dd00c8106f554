#include "grid/flood.h"

#include "base/buffer.h"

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

typedef struct {
    Cell cell;
    unsigned exits;
} Reached;

/* Lists the cells that are a step beyond these. `fresh` has the exits of those not yet reached. */
SPECIALIZED Reached *reach_beyond(const Grid *grid, uint8_t *fresh, const Reached *from,
                                  size_t count, Reached *beyond, unsigned directions)
{
    for (const Reached *end = from + count; from < end; from++) {
        Reached here = *from;
        const Cell *strides = grid_strides(grid, here.cell);
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < directions; direction++) {
            Cell next = here.cell + strides[direction];
            if (here.exits & BIT(direction) && fresh[next]) {
                *beyond++ = (Reached){next, fresh[next]};
                fresh[next] = 0;
            }
        }
    }
    return beyond;
}

bool flood_extent(Task *task, const Grid *grid, Cell origin, FloodExtent *extent)
{
    const Grid local = *grid; /* the compiler would reload *grid after each byte written */
    Buffer near = {.task = task}, far = near;
    uint8_t *fresh = task_alloc(task, grid->size, 1);
    if (!fresh || !buffer_append(&near, &(Reached){origin, grid->exits[origin]}, sizeof(Reached)))
        return false;
    memcpy(fresh, grid->exits, grid->size);
    fresh[origin] = 0;
    *extent = (FloodExtent){0};
    for (size_t count = 1; count && !task_interrupted_within(task, extent->reached, count) &&
                           buffer_reserve(&far, count * MAX_DIRECTIONS * sizeof(Reached));) {
        const Reached *from = BUFFER_ITEMS(&near, Reached);
        Reached *beyond = BUFFER_ITEMS(&far, Reached);
        *extent = (FloodExtent){extent->reached + (uint32_t)count, from[count - 1].cell};
        count = (size_t)((grid_is_four_way(&local)
                              ? reach_beyond(&local, fresh, from, count, beyond, 4)
                              : reach_beyond(&local, fresh, from, count, beyond, MAX_DIRECTIONS)) -
                         beyond);
        Buffer spent = near;
        near = far;
        far = spent;
    }
    buffer_free(&near);
    buffer_free(&far);
    task_free(task, fresh);
    return task_ok(task);
}
