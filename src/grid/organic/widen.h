/* Gives each thin part of a silhouette, such as a tail or a neck, the width of a corridor. */
#pragma once

#include "grid/organic/raster.h"

/* The raster has been measured. Says whether it changed, and so must be measured again. */
bool widen_thin_parts(Task *task, const Raster *raster, bool *changed);
