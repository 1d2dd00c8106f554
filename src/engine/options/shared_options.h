/* The parameters that making, reading and reporting all have a use for. */
#pragma once

#include "engine/params/given_params.h"
#include "transform/transforms.h"

/* `id` is that of the start or the goal. */
Place place_take(Params *params, ParamId id);

RuleChoice rule_peek(const Params *params);

/* The rule with the parameters' changes, taking those that matter under it. */
Rule rule_take(Params *params, Rule rule);
