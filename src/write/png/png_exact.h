/* A square maze as a PNG in which every wall is a whole number of pixels. */
#pragma once

#include "write/report.h"

bool write_exact_png(Task *task, const Report *report, const Presentation *presentation,
                     Buffer *out);
