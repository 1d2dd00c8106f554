/* The commands that answer with one maze. */
#pragma once

#include "engine/job.h"

/* With a body, the maze grows inside that mask. */
bool run_maze(Job *job);

bool run_solve(Job *job);
