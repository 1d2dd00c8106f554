/* batch=true: a body on each line, and an answer on each. */
#pragma once

#include "engine/job.h"

/* Gives the next part of the answers. `run` answers one line. */
bool run_lines(Job *job, bool (*run)(Job *line));
