/* The generators' own options, as rows of the parameter table. */
#pragma once

#include "engine/params/parameter.h"

enum { MOST_GENERATOR_PARAMS = 32 };

/*
 * Writes a row for each name, beginning as a copy of `model`, and returns how many there are. Call
 * it only once.
 */
size_t generator_params_list(const Param *model, Param *rows);
