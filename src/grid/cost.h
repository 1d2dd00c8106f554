/* What moves cost on a grid, and the least that a way to a goal can cost. */
#pragma once

#include "grid/maze.h"

/* Fixed-point, for searches, so that equal ways tie exactly. 100 million diagonals still fit. */
typedef uint64_t Cost;

#define COST_OF_A_STEP (UINT64_C(1) << 36)
#define COST_OF_SQRT2 UINT64_C(97184015999)

/* Whether moves differ in cost, so that the fewest steps need not be the cheapest. */
static inline bool cost_varies(const Grid *grid)
{
    return grid->rule.diagonals && grid->rule.sqrt2;
}

static inline Cost cost_of_move(const Grid *grid, unsigned direction)
{
    return cost_varies(grid) && direction > NORTH ? COST_OF_SQRT2 : COST_OF_A_STEP;
}

/* The corners of a box around a maze's goals. */
typedef struct {
    Point least, most;
} GoalBox;

GoalBox cost_goal_box(const Maze *maze);

/* No way to the box costs less, and no move lowers this by more than the move costs. */
Cost cost_lower_bound(const Grid *grid, Cell cell, const GoalBox *goals);

/*
 * The cost of a walk, as it is reported. Moves are counted and only then weighed, so that two
 * walks of equal cost give the same bits. Begin with all zero.
 */
typedef struct {
    size_t plain, dear;
} Fare;

void fare_add(Fare *fare, const Grid *grid, unsigned direction);
double fare_total(Fare fare);

/* The path must have a cell. */
double cost_of_path(const Grid *grid, Path path);
