#pragma once

#include "grid/grid.h"

/* Which diagonal moves are legal, by how many of the two tiles beside the move must be floor. */
typedef enum { CORNERS_SQUEEZE, CORNERS_CUT, CORNERS_AVOID } Corners;

/* How one moves on tiles. All zero is four moves of cost 1, which is also right for cells. */
typedef struct {
    bool diagonals;
    Corners corners;
    bool sqrt2; /* a diagonal costs the square root of two */
} Rule;

/* Each ends with NULL, and is in the order of its field in Rule. */
extern const char *const moves_names[], *const corners_names[], *const diagonal_cost_names[];

/* Parts of a rule, as indexes into the names above; -1 where the part is left open. */
typedef struct {
    int moves, corners, diagonal_cost;
} RuleChoice;

#define NO_RULE_CHOICE ((RuleChoice){-1, -1, -1})

typedef struct {
    Grid grid;
    Rule rule;
    Cell start;
    Cell *goals; /* reaching any of them solves the maze */
    uint32_t goal_count;
} Maze;

typedef struct {
    Cell *cells;
    uint32_t length; /* 0 for no path */
} Path;

Rule rule_override(Rule rule, RuleChoice choice);

static inline bool rule_is_weighted(Rule rule)
{
    return rule.diagonals && rule.sqrt2;
}

/* The cost of `steps` moves, of which `diagonals` are diagonal. */
double rule_cost(Rule rule, size_t steps, size_t diagonals);

bool maze_set_goal(Task *task, Maze *maze, Cell goal);
bool maze_is_goal(const Maze *maze, Cell cell);

/* How many of a path's moves are diagonal. */
size_t path_diagonals(const Maze *maze, Path path);
