/* Keeps the promise that each of a problem's choices, added to the same request, is answered. */
#pragma once

#include "engine/job.h"

/*
 * Runs a job. If it fails with choices, runs it again with each, and keeps only those that work.
 * Returns whether the job's task is still sound.
 */
bool run_and_check_choices(Job *job, bool (*run)(Job *job));
