#include "generate/cells/visited_set.h"

static void list_moves(const Grid *grid, Move moves[12][16])
{
    Move each[4];
    for (unsigned direction = 0; direction < COUNT_OF(each); direction++)
        each[direction] = (Move){grid->offsets[direction], BIT(grid->backs[direction])};
    for (unsigned roll = 0; roll < 12; roll++)
#pragma GCC unroll 16
        for (unsigned set = 0; set < 16; set++)
            moves[roll][set] = each[carver_pick_table[set][roll]];
}

bool visited_create(const Carving *carving, VisitedSet *set)
{
    const Grid *grid = carving->grid;
    size_t margin = grid->width;
    uint8_t *unvisited = task_alloc(carving->task, grid->size + 2 * margin, 1);
    Move(*moves)[16] = task_alloc(carving->task, 12, sizeof *moves);
    if (!unvisited || !moves)
        return false;
    memset(unvisited, 0, margin);
    memset(unvisited + margin + grid->size, 0, margin);
    if (grid_is_four_way(grid))
        list_moves(grid, moves);
    *set = (VisitedSet){carver_of(carving), memcpy(unvisited + margin, grid->exits, grid->size),
                        moves, .until_check = (grid->count - 1) % CELLS_BETWEEN_CHECKS,
                        .checks_left = (grid->count - 1) / CELLS_BETWEEN_CHECKS};
    for (size_t i = 0; i < COUNT_OF(set->draws); i++)
        visited_draw(set);
    return true;
}

/* The passages that its neighbours have opened towards a cell. `type` is a byte or a ByteVector. */
#define OPENED_TOWARDS(type, at, width)                                                            \
    (MIRRORED(*(const type *)((at) + (width)), SOUTH) | MIRRORED(*(const type *)((at)-1), WEST) |  \
     MIRRORED(*(const type *)((at) + 1), EAST) | MIRRORED(*(const type *)((at) - (width)), NORTH))

/*
 * Gives each passage its missing side. `scratch` has an empty row before and after it, so the
 * border needs no test.
 */
static void open_near_sides(const Grid *grid, uint8_t *scratch)
{
    uint8_t *open = grid->open;
    size_t width = grid->width, size = grid->size, cell = 0;
    memcpy(scratch, open, size);
    for (; cell + sizeof(ByteVector) <= size; cell += sizeof(ByteVector))
        *(ByteVector *)(open + cell) |= OPENED_TOWARDS(ByteVector, scratch + cell, width);
    for (; cell < size; cell++)
        open[cell] |= (uint8_t)OPENED_TOWARDS(uint8_t, scratch + cell, width);
}

bool visited_finish(const Carving *carving, const VisitedSet *set)
{
    if (grid_is_four_way(carving->grid))
        open_near_sides(carving->grid, set->unvisited);
    task_free(carving->task, set->unvisited - carving->grid->width);
    task_free(carving->task, set->moves);
    return task_ok(carving->task);
}
