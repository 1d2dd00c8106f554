/* A maze as a map in Tiled's JSON format. */
#pragma once

#include "write/report.h"

bool write_tiled(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
