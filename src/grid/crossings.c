#include "grid/crossings.h"

#define ALL_SIDES (BIT(SOUTH) | BIT(WEST) | BIT(EAST) | BIT(NORTH))

const char *const under_names[] = {"north-south", "east-west", NULL};

bool crossings_allow(Task *task, Grid *grid)
{
    /* Each plain pattern gets a variant for each set of sides on which a tunnel begins. */
    enum { PATTERNS = PLAIN_PATTERNS * (ALL_SIDES + 1) };
    Strides *strides = task_alloc(task, PATTERNS, sizeof(Strides));
    uint8_t *patterns = grid->patterns ? grid->patterns : task_zalloc(task, grid->size, 1);
    grid->crossings = task_zalloc(task, grid->size, 1);
    if (!strides || !patterns || !grid->crossings)
        return false;
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        memcpy(strides[pattern],
               grid->patterns ? grid->strides[pattern % PLAIN_PATTERNS] : grid->offsets,
               sizeof(Strides));
        FOR_EACH_DIRECTION (tunnel, pattern / PLAIN_PATTERNS)
            strides[pattern][tunnel] *= 2;
    }
    grid->patterns = patterns;
    grid->strides = strides;
    grid->abilities &= layout_abilities(grid_layout(grid));
    return true;
}

bool crossings_can_add(const Grid *grid, Cell cell)
{
    if ((grid->exits[cell] & ALL_SIDES) != ALL_SIDES)
        return false;
    /* A stride that is not the plain one leads round an edge, or under the next cell. */
    const Cell *strides = grid_strides(grid, cell);
    Cell obstacles = 0;
#pragma GCC unroll 4
    for (unsigned side = 0; side <= NORTH; side++)
        obstacles |= (strides[side] ^ grid->offsets[side]) | grid->crossings[cell + strides[side]];
    return !obstacles;
}

void crossings_add(const Grid *grid, Cell cell, Under under)
{
    unsigned forth = under == UNDER_NORTH_SOUTH ? SOUTH : EAST, back = grid->backs[forth];
    Cell stride = grid->offsets[forth];
    grid->crossings[cell] = (uint8_t)under;
    grid->exits[cell] &= (uint8_t) ~(BIT(forth) | BIT(back));
    grid->patterns[cell - stride] |= (uint8_t)(BIT(forth) * PLAIN_PATTERNS);
    grid->patterns[cell + stride] |= (uint8_t)(BIT(back) * PLAIN_PATTERNS);
}
