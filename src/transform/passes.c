#include "transform/passes.h"

#include "transform/braid.h"
#include "transform/endpoints.h"

/* The order is part of the promise that a seed keeps its maze. */
static bool (*const passes[])(const Finishing *finishing) = {braid, endpoints_place_farthest};

bool passes_run(const Finishing *finishing)
{
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (!passes[i](finishing))
            return false;
    return true;
}
