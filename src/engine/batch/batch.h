/* Many mazes from one seed. */
#pragma once

#include "engine/job.h"

/* Gives the next part of a stream, or a whole book. */
bool run_batch(Job *job);
