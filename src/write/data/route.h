#pragma once

#include "base/buffer.h"
#include "write/report.h"

/* The solution as moves that /verify reads. False if there is none. */
bool write_route(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
