/* The weights of walls, which kruskal.c and kruskal_rows.c share. */
#pragma once

#include "base/disjoint_sets.h"
#include "generate/generator.h"

/* A wall is named from the earlier of its two cells: cell * 8 + direction. */
typedef uint32_t Wall;

/* Odd multipliers, and their inverses modulo 2^32. */
#define ODD_A 0x7FEB352DU
#define ODD_B 0x846CA68BU
#define INVERSE_OF_A 0x1D69E2A5U
#define INVERSE_OF_B 0x43021123U

static inline uint32_t fold_halves(uint32_t x)
{
    return x ^ x >> 16;
}

/*
 * A wall's weight is a hash of its name, under a key drawn from the seed. Every step of the hash
 * can be undone. So no two walls weigh the same, and wall_of finds the wall again from its weight
 * alone.
 */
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

/* On a narrower grid that way gains nothing, and its rows of weights cost much memory. */
#define LEAST_SIDE_BY_ROWS 9

/* The same maze as kruskal.c's own code makes, but faster. The grid must be four-way. */
void kruskal_carve_by_rows(Task *task, const Grid *grid, uint64_t key);
