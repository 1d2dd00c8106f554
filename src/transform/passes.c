#include "transform/passes.h"

#include "transform/braid.h"
#include "transform/endpoints.h"
#include "transform/force_descent.h"
#include "transform/room.h"
#include "transform/unicursal.h"
#include "transform/weave.h"

/* The order is part of the promise that a seed keeps its maze. */
static bool (*const passes[])(const Finishing *finishing) = {
    unicursal_split, descent_force, weave, braid, room_open, endpoints_place_farthest};

bool passes_run(const Finishing *finishing)
{
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (!passes[i](finishing))
            return false;
    return true;
}
