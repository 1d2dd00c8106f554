/* Where the start and the goal of a generated maze go. */
#pragma once

#include "generate/recipe.h"

/* Before carving: every kind of place but `farthest`. */
bool places_choose_fixed(Task *task, const Recipe *recipe, Maze *maze);

/* After carving. */
bool places_choose_farthest(Task *task, const Recipe *recipe, Maze *maze);
