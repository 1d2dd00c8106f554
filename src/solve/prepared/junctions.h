/*
 * Reduces any maze to a network of its junctions, by taking cells out one at a time.
 *
 * A cell with up to three neighbours is taken out, and those are joined to each other by arcs that
 * stand for the way through it. So no distance changes, and the arcs never grow in number. Dead
 * ends vanish, a corridor becomes one arc, and of a maze without loops nothing is left. The cells
 * that remain are the network.
 *
 * A cell that is taken out keeps the arcs that it had at that moment. They lead only to cells that
 * were taken out later or never, so by them a query can climb from any cell to the network.
 */
#pragma once

#include "grid/maze.h"
#include "solve/prepared/network.h"

#define NO_ARC UINT32_MAX

/* Arcs come in pairs: the way back along arc N is arc N ^ 1. */
typedef struct {
    Cell to;
    uint32_t next;      /* of the same cell's arcs; NO_ARC after the last */
    uint32_t halves[2]; /* the two arcs that it stands for, in order; NO_ARC for a single move */
    double length;
} Arc;

/* The rank of a cell that remains is this plus its node. */
#define FIRST_NODE_RANK (UINT32_C(1) << 31)

typedef struct {
    uint32_t first_arc;
    uint32_t rank; /* rises with the order in which cells were taken out */
} CellArcs;

typedef struct {
    Arc *arcs;
    CellArcs *cells;
} Junctions;

bool junctions_create(Task *task, const Maze *maze, Junctions *junctions, Network *network);

/* How many arcs a grid begins with: two for each passage. */
size_t junctions_count_moves(const Grid *grid);

/* NO_ARC if the cell has none to there. */
static inline uint32_t junctions_arc(const Junctions *junctions, Cell from, Cell to)
{
    uint32_t arc = junctions->cells[from].first_arc;
    while (arc != NO_ARC && junctions->arcs[arc].to != to)
        arc = junctions->arcs[arc].next;
    return arc;
}
