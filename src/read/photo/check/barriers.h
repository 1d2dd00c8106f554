/* What lies across a route. */
#pragma once

#include "read/photo/check/doubt.h"
#include "read/photo/check/track.h"

/* Gives the first barrier at the samples from `first` up to `end`. False if the task has failed. */
bool barriers_find(const Track *track, size_t first, size_t end, Doubt *doubt);
