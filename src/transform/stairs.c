#include "transform/stairs.h"

/* The square root of an eighth of the cells: in proportion to the area, there would be too many. */
static uint32_t stairs_among(uint32_t cells)
{
    uint32_t count = 1;
    while (8 * (uint64_t)(count + 1) * (count + 1) <= cells)
        count++;
    return count;
}

/* Lists the cells of a level that have a cell above them, and returns how many there are. */
static uint32_t list_candidates(const Grid *grid, uint32_t level, bool without_stairs, Cell *cells)
{
    uint32_t count = 0;
    for (Cell cell = level * grid->level_size; cell < (level + 1) * grid->level_size; cell++) {
        bool taken = grid->exits[cell] & BIT(grid_stair(grid, DOWNSTAIRS));
        cells[count] = cell;
        count += grid->inside[cell] && grid->inside[cell + grid->level_size] &&
                 !(without_stairs && taken);
    }
    return count;
}

bool stairs_place(Task *task, const Grid *grid, uint64_t seed)
{
    if (grid->levels == 1)
        return true;
    Random random = random_stream(seed, STREAM_STAIRS);
    Cell *cells = task_alloc(task, grid->level_size, sizeof(Cell));
    for (uint32_t level = 0; cells && level + 1 < grid->levels && task_continue(task); level++) {
        /* Leave out the first and the last: they are the default ends, whose marks hide stairs. */
        uint32_t count = list_candidates(grid, level, true, cells);
        Cell *choices = cells + 1;
        if (count > 2) {
            count -= 2;
        } else {
            count = list_candidates(grid, level, false, cells);
            choices = cells;
        }
        for (uint32_t left = stairs_among(count); left > 0; left--) {
            uint32_t index = random_below(&random, count);
            grid_add_stairs(grid, choices[index]);
            choices[index] = choices[--count];
        }
    }
    task_free(task, cells);
    return task_ok(task);
}
