/* A maze as a PNG: exact to the pixel where that can show it, and else with smooth edges. */
#pragma once

#include "write/report.h"

bool write_png(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
