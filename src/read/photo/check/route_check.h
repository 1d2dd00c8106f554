/* Whether the pixels of a picture bear out a route, however that was found. */
#pragma once

#include "image/bitmap.h"
#include "read/photo/check/claim.h"
#include "read/photo/check/doubt.h"

/* Gives the first doubt, or DOUBT_NONE. False only if the task has failed. */
bool route_check(Task *task, const Bitmap *bitmap, const Hints *hints, const Claim *claim,
                 Doubt *doubt);

/* The same for only the first and the last place of the route. */
bool route_check_ends(Task *task, const Bitmap *bitmap, const Hints *hints, const Claim *claim,
                      Doubt *doubt);
