/*
 * Some parameters say the same thing in different ways, such as size, and w with h. Where one set
 * inherits from another, as a section does from its plan, either way must replace the other.
 */
#pragma once

#include "engine/params/given_params.h"

static inline bool params_have_silhouette(const Params *params)
{
    return params_given(params, PARAM_OUTLINE) || params_given(params, PARAM_LETTERS);
}

/* Whether `params` has one that replaces `id`, which must then not be inherited. */
static inline bool params_supersede(const Params *params, ParamId id)
{
    if (id == PARAM_SIZE)
        return params_given(params, PARAM_W) || params_given(params, PARAM_H);
    if (id == PARAM_W || id == PARAM_H)
        return params_given(params, PARAM_SIZE);
    return (id == PARAM_OUTLINE || id == PARAM_LETTERS) && params_have_silhouette(params);
}
