/* How one moves on tiles. */
#pragma once

#include "base/common.h"

/* Which diagonal moves are legal, by how many of the two tiles beside the move must be floor. */
typedef enum { CORNERS_SQUEEZE, CORNERS_CUT, CORNERS_AVOID } Corners;

/* All zero is four moves of cost 1, which is also right for cells. */
typedef struct {
    bool diagonals;
    Corners corners;
    bool sqrt2; /* a diagonal costs the square root of two */
} Rule;

enum { UNSTATED = -1 };
enum { MOVES_4, MOVES_8 };
enum { DIAGONAL_COST_1, DIAGONAL_COST_SQRT2 };

/* Each ends with NULL, and is in the order of its constants above. */
extern const char *const moves_names[], *const corners_names[], *const diagonal_cost_names[];

/* What a request or a body says of the rule: for each part, one of its constants or UNSTATED. */
typedef struct {
    int moves, corners, diagonal_cost;
} RuleChoice;

#define NO_RULE_CHOICE ((RuleChoice){UNSTATED, UNSTATED, UNSTATED})

Rule rule_override(Rule rule, RuleChoice choice);
