#include "transform/passes.h"

#include "transform/braid.h"
#include "transform/endpoints.h"
#include "transform/force_descent.h"
#include "transform/room.h"
#include "transform/unicursal.h"
#include "transform/weave.h"

/* The order is part of the promise that a seed keeps its maze. */
static bool (*const passes[])(const TransformContext *context) = {
    unicursal_split, force_descent, weave, braid, room_open, endpoints_place_farthest};

bool passes_run(const TransformContext *context)
{
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (!passes[i](context))
            return false;
    return true;
}
