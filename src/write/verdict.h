#pragma once

#include "analyze/verdict.h"
#include "solve/solver.h"

/* The JSON reply about a proposed path, beside the best one. */
bool write_verdict(Task *task, const Verdict *verdict, const Solution *best, Buffer *out);
