/* From parameters to a recipe, and back. */
#pragma once

#include "engine/job.h"
#include "generate/recipe.h"

/* The one that is given, or else a random one. */
uint64_t seed_take(Params *params);

/* Checks the combination and the size, before anything is allocated. `mask` may be NULL. */
bool recipe_take(Job *job, const Mask *mask, Recipe *recipe);

/* The size, the seed, and whatever else was given, had an effect, and is not the default. */
const char *recipe_query(Task *task, const Recipe *recipe, const Params *params);

/* The same as recipe_take, for a body that has no maze and so needs a seed. */
bool recipe_take_named(Job *job, Recipe *recipe);
