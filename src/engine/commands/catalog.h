/* The tables and the limits, as JSON. */
#pragma once

#include "engine/job.h"

bool run_catalog(Job *job);
