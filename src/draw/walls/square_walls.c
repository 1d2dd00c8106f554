#include "draw/walls/square_walls.h"

/* The sides that a cell owns and has a wall on: south and east, and the others at the border. */
static unsigned walls_of(const Grid *grid, const Doorway *doorways, Cell cell)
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
static inline void add_side(Buffer *strokes, uint32_t *run, bool stands, Vector from, Vector to)
{
    if (!stands) {
        *run = NO_RUN;
    } else if (*run != NO_RUN) {
        BUFFER_ITEMS(strokes, Stroke)[*run].to = to;
    } else if (buffer_append(strokes, &(Stroke){from, to, 0}, sizeof(Stroke))) {
        *run = (uint32_t)BUFFER_COUNT(strokes, Stroke) - 1;
    }
}

bool square_walls_collect(const Grid *grid, const Doorway *doorways, Buffer *strokes)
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
            unsigned walls = walls_of(grid, doorways, cell);
            Vector northwest = {x, y}, northeast = {x + 1, y}, southwest = {x, y + 1},
                   southeast = {x + 1, y + 1};
            add_side(strokes, &bottom, walls & BIT(SOUTH), southwest, southeast);
            if (x == 0)
                add_side(strokes, &upright[0], walls & BIT(WEST), northwest, southwest);
            add_side(strokes, &upright[x + 1], walls & BIT(EAST), northeast, southeast);
            if (y == 0)
                add_side(strokes, &top, walls & BIT(NORTH), northwest, northeast);
        }
    }
    task_free(task, upright);
    return task_ok(task);
}
