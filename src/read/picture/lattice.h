/* The regular grid behind a scaled drawing. A fit is confirmed against the pixels. */
#pragma once

#include "read/picture/runs.h"
#include "read/picture/sample.h"

/* Each is false without an error if the drawing does not fit. */
bool lattice_of_cells(Task *task, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample);
bool lattice_of_tiles(Task *task, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample);
