#pragma once

#include "write/report.h"

bool write_exact_png(Task *task, const Report *report, const Presentation *presentation,
                     Buffer *out);
