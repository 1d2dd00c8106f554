#include "engine/options/shared_options.h"

Place place_take(Params *params, ParamId id)
{
    Value value = params_take(params, id);
    return (Place){params_given(params, id) ? (PlaceKind)value.number : PLACE_DEFAULT, value.point};
}

static int choice_of(const Params *params, ParamId id)
{
    return params_given(params, id) ? (int)params_peek(params, id).number : UNSTATED;
}

RuleChoice rule_peek(const Params *params)
{
    return (RuleChoice){choice_of(params, PARAM_MOVES), choice_of(params, PARAM_CORNERS),
                        choice_of(params, PARAM_DIAGONAL_COST)};
}

Rule rule_take(Params *params, Rule rule)
{
    rule = rule_override(rule, rule_peek(params));
    params_take(params, PARAM_MOVES);
    if (rule.diagonals) {
        params_take(params, PARAM_CORNERS);
        params_take(params, PARAM_DIAGONAL_COST);
    }
    return rule;
}
