#pragma once

#include "base/buffer.h"
#include "write/report.h"

/* The maze, its ends and its solution if that is shown, as the maze-dataset library has them. */
bool write_tokens(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
