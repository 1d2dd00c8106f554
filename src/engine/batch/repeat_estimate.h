/* Whether a batch is likely to hold the same maze twice. */
#pragma once

#include "generate/recipe.h"

/* For `count` mazes of this recipe. It is a guess, from the size; false if the task fails. */
bool repeats_are_likely(Task *task, const Recipe *recipe, uint64_t count);
