/* What a job will need, judged from its layout before the work is done. */
#pragma once

#include "engine/job.h"

/*
 * Fails a job that can never fit in its memory, and tells the task how long the work will take,
 * so that a server can schedule it. The memory is a lower bound, so nothing that would have fitted
 * is refused.
 */
bool memory_estimate_check(Job *job, Layout layout, const Presentation *presentation);
