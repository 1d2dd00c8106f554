#pragma once

#include "write/report.h"

bool write_smooth_png(Task *task, const Report *report, const Presentation *presentation,
                      Buffer *out);
