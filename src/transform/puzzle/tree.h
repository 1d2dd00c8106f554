/*
 * A perfect maze as a tree whose root is the start, and the one way in which it is changed.
 *
 * Opening any wall of a tree makes one loop. Closing another passage of that loop makes it a tree
 * again, and the two together are a swap. If the passage that closes is on the solution, the
 * solution takes the rest of the loop instead. Otherwise a part of one branch moves to another.
 *
 * Only short loops are used, so a swap takes the same time in a maze of any size.
 */
#pragma once

#include "grid/maze.h"

/* The most cells that a swap follows: along a branch to the solution, and along the solution. */
enum { LONGEST_CLIMB = 32, LONGEST_BYPASS = 24 };

/* The most cells of the solution whose branches one swap can change. */
enum { MOST_AFFECTED = 2 * LONGEST_CLIMB + LONGEST_BYPASS + 2 };

typedef struct {
    const Grid *grid;
    uint8_t *back;  /* for each cell, the bit of its passage towards the start; 0 at the start */
    uint8_t *route; /* for each cell, the bits of its passages that the solution takes */
} Tree;

typedef struct {
    Cell cell;          /* the wall that opens is this cell's, */
    unsigned direction; /* on this side */
    Cell cut;           /* the cell itself or one on its way back, whose passage back closes */
    /* Where the solution meets the branch of the cell beyond the wall, and that of `cell`. */
    Cell first, last;
    bool reroutes; /* the solution changes between those two */
} Swap;

/* The maze must be perfect, and the two ends must differ. */
bool tree_create(Task *task, const Grid *grid, Cell start, Cell goal, Tree *tree);
void tree_free(Task *task, Tree *tree);

/* The cell must not be the start. */
static inline Cell tree_parent(const Tree *tree, Cell cell)
{
    return grid_neighbor(tree->grid, cell, bits_first(tree->back[cell]));
}

/* For a cell of the solution, the bit of its passage towards the goal; 0 at the goal. */
static inline unsigned tree_ahead(const Tree *tree, Cell cell)
{
    return tree->route[cell] & ~(unsigned)tree->back[cell];
}

/* Draws one of the cell's walls, and a passage to close. False if these make no swap. */
bool tree_draw_swap(const Tree *tree, Cell cell, bool reroutes, Random *random, Swap *swap);

/* Makes the swap, and returns the one that undoes it. */
Swap tree_swap(const Tree *tree, Swap swap);

/* Lists the cells of the solution whose branches the swap changes, and returns their count. */
size_t tree_affected(const Tree *tree, Swap swap, Cell cells[MOST_AFFECTED]);
