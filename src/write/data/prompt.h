/* A whole question about a maze, for a language model. */
#pragma once

#include "base/buffer.h"
#include "write/report.h"

/* The solution, as include=route spells it, answers it. */
bool write_prompt(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
