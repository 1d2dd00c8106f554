/* Judging a path through a maze that the body holds, or that the parameters name. */
#pragma once

#include "engine/job.h"

bool run_verify(Job *job);
