/*
 * How good a puzzle is, as a sum over the cells of its solution. Each cell answers for the branches
 * that leave it, so a swap changes the scores of only a few.
 *
 * A score has five totals, which are pulled towards targets, and a bonus, of which more is always
 * better. Four of the totals are what the traps cost each of the walkers of analyze/traps.h, and
 * the fifth is the solution's length. A total is pulled the harder the farther it is from its
 * target, so the walker who is misled least gets the most attention.
 *
 * This shapes seeded mazes, so it is all in integers and may never change.
 */
#pragma once

#include "transform/puzzle/tree.h"

enum { TOTAL_FROM_START = 0, TOTAL_FROM_GOAL = 2, TOTAL_LENGTH = 4, TOTALS };

typedef struct {
    int32_t totals[TOTALS];
    int32_t bonus;
} Score;

/* What the difficulty and the size make of each feature. */
typedef struct {
    int32_t length;     /* each cell of the solution adds this to TOTAL_LENGTH */
    int32_t fork;       /* for a wrong way off the solution */
    int32_t side_fork;  /* for a fork within a wrong way */
    int32_t straight;   /* against a cell of the solution that only goes straight on */
    int32_t dead_end;   /* against each dead end */
    int32_t full_depth; /* a trap that goes on beyond this gains less for each cell */
    int64_t targets[TOTALS];
} Weights;

typedef struct {
    const Tree *tree;
    const uint8_t *figure; /* a FIGURE_ value for each cell (fill_figure.h); may be NULL */
    Point *points;         /* of each cell */
    Point start, goal;     /* where the walkers aim */
    Weights weights;
} Scorer;

/* `figure` may be NULL. */
Weights score_weights(const Grid *grid, const uint8_t *figure, unsigned difficulty);

/* The score of a cell that is on the solution. */
Score score_cell(const Scorer *scorer, Cell cell);
