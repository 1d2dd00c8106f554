#pragma once

#include "write/report.h"

bool write_tmx(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
