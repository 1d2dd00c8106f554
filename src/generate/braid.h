#pragma once

#include "grid/trace.h"

/* Opens one more wall in about `percent` of the dead ends. A higher rate only adds openings. */
bool braid(Task *task, Grid *grid, uint64_t seed, unsigned percent, Trace *trace);
