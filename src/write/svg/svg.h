#pragma once

#include "write/report.h"

bool write_svg(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
