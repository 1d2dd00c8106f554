#include "generate/explorer.h"

static void list_moves(const Grid *grid, Move moves[12][16])
{
    Move each[4];
    for (unsigned direction = 0; direction < COUNT_OF(each); direction++)
        each[direction] =
            (Move){grid->offsets[direction], BIT(direction), BIT(grid->backs[direction])};
    for (unsigned twelfth = 0; twelfth < 12; twelfth++)
#pragma GCC unroll 16
        for (unsigned set = 0; set < 16; set++)
            moves[twelfth][set] = each[carver_twelfths[set][twelfth]];
}

bool explorer_create(const Carving *carving, Explorer *explorer)
{
    const Grid *grid = carving->grid;
    size_t margin = grid->width;
    uint8_t *around = task_alloc(carving->task, grid->size + 2 * margin, 1);
    Move(*moves)[16] = task_alloc(carving->task, 12, sizeof *moves);
    if (!around || !moves)
        return false;
    memset(around, 0, margin);
    memset(around + margin + grid->size, 0, margin);
    if (grid_is_four_way(grid))
        list_moves(grid, moves);
    *explorer =
        (Explorer){carver_of(carving), memcpy(around + margin, grid->exits, grid->size), moves};
    for (size_t i = 0; i < COUNT_OF(explorer->draws); i++)
        explorer_draw(explorer);
    return true;
}

void explorer_free(Task *task, const Explorer *explorer)
{
    task_free(task, explorer->around - explorer->carver.grid.width);
    task_free(task, explorer->moves);
}
