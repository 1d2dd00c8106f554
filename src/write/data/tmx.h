/* A maze as a map in Tiled's XML format. */
#pragma once

#include "write/report.h"

bool write_tmx(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
