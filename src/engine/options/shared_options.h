/* The ends and the rule for moves, which generated and posted mazes both take. */
#pragma once

#include "engine/params/given_params.h"
#include "transform/transforms.h"

/* `id` is that of the start or the goal. */
Place place_take(Params *params, ParamId id);

/* What `moves`, `corners` and `diagonal_cost` state; UNSTATED for each that is not given. */
RuleChoice rule_peek(const Params *params);

/* `rule` as the parameters change it. Those about diagonals are taken only if it has diagonals. */
Rule rule_take(Params *params, Rule rule);
