/* Parameters that say the same thing in different ways, where one set is
 * the default for another. */
#pragma once

#include "engine/params/given_params.h"

static inline bool params_have_silhouette(const Params *params)
{
    return params_given(params, PARAM_OUTLINE) || params_given(params, PARAM_LETTERS);
}

/* Whether one that is given takes the place of this one. */
static inline bool params_take_precedence(const Params *params, ParamId id)
{
    if (id == PARAM_SIZE)
        return params_given(params, PARAM_W) || params_given(params, PARAM_H);
    if (id == PARAM_W || id == PARAM_H)
        return params_given(params, PARAM_SIZE);
    return (id == PARAM_OUTLINE || id == PARAM_LETTERS) && params_have_silhouette(params);
}
