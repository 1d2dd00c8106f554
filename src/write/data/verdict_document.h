/* The reply of /verify. */
#pragma once

#include "analyze/verdict.h"
#include "write/report.h"

/* The report has the maze, and its best solution. */
bool write_verdict(Task *task, const Verdict *verdict, const Report *report, Buffer *out);
