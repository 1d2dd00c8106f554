/* What the two ways to Kruskal's maze share. */
#pragma once

#include "base/disjoint_sets.h"
#include "generate/generator.h"

/* A wall is named from the earlier of its two cells: cell * 8 + direction. */
typedef uint32_t Wall;

#define ODD_A 0x7FEB352DU
#define ODD_B 0x846CA68BU
#define INVERSE_OF_A 0x1D69E2A5U
#define INVERSE_OF_B 0x43021123U

static inline uint32_t fold_halves(uint32_t x)
{
    return x ^ x >> 16;
}

/* Every step can be undone, so a weight also says which wall it belongs to. */
static inline uint32_t weight_of(Wall wall, uint64_t key)
{
    uint32_t x = fold_halves((wall + (uint32_t)key) * ODD_A);
    x = fold_halves((x + (uint32_t)(key >> 32)) * ODD_B);
    return x * ODD_A;
}

static inline Wall wall_of(uint32_t weight, uint64_t key)
{
    uint32_t x = fold_halves(weight * INVERSE_OF_A) * INVERSE_OF_B - (uint32_t)(key >> 32);
    return fold_halves(x) * INVERSE_OF_A - (uint32_t)key;
}

/* A narrower grid would gain nothing, and its two rows of weights would be much of its memory. */
#define LEAST_SIDE_BY_ROWS 9

/* The quicker way, for a four-way grid. */
void kruskal_carve_by_rows(Task *task, const Grid *grid, uint64_t key);
