/* From parameters to a Recipe, which says what maze to generate, and back to a query. */
#pragma once

#include "engine/job.h"
#include "generate/recipe.h"

/* The seed that is given, or else a random one. */
uint64_t seed_take(Params *params);

/* Checks the combination and the size, before anything is allocated. `mask` may be NULL. */
bool recipe_take(Job *job, const Mask *mask, Recipe *recipe);

/* A document's `query`: the size, the seed, and whatever else shaped the maze and is no default. */
const char *recipe_query(Task *task, const Recipe *recipe, const Params *params);

/* As recipe_take, but the seed must be given: the body asks about a maze that it does not hold. */
bool recipe_take_seeded(Job *job, Recipe *recipe);
