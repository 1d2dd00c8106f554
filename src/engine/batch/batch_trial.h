/* Finds out, before a stream begins, whether it would be cut short. */
#pragma once

#include "engine/batch/batch_plan.h"

/* Makes and writes each run's `trials`, and drops them. False if one fails, with its error. */
bool batch_trial_run(Job *job, const BatchPlan *plan);
