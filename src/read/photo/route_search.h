/* The likeliest way through a crop. */
#pragma once

#include "image/polyline.h"
#include "read/photo/check/doubt.h"
#include "read/photo/crop.h"
#include "read/photo/outside.h"

/* Gives a smoothed line, or else a doubt: an end is far from any corridor, or a wall is between. */
bool route_search(const Crop *crop, const Boundary *boundary, const Spot ends[END_COUNT],
                  Polyline *route, Doubt *doubt);
