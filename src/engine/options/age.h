/* `age` stands for the choices that suit a solver of that age. Any that is stated wins. */
#pragma once

#include "engine/params/given_params.h"
#include "generate/recipe.h"

/* Adds the algorithm, the difficulty and the look. Call it before any of them is taken. */
bool age_imply(Params *params);

/* Fills in a width or a height that is 0, once the recipe has its shape, mask and kinds. */
void age_choose_size(const Params *params, Recipe *recipe);
