#include "grid/rule.h"

const char *const moves_names[] = {"4", "8", NULL};
const char *const corners_names[] = {"squeeze", "cut", "avoid", NULL};
const char *const diagonal_cost_names[] = {"1", "sqrt2", NULL};

Rule rule_override(Rule rule, RuleChoice choice)
{
    if (choice.moves != UNSTATED)
        rule.diagonals = choice.moves == MOVES_8;
    if (choice.corners != UNSTATED)
        rule.corners = (Corners)choice.corners;
    if (choice.diagonal_cost != UNSTATED)
        rule.sqrt2 = choice.diagonal_cost == DIAGONAL_COST_SQRT2;
    return rule;
}
