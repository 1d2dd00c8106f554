/* The query's side of generating and reading: parameters in, a maze and its report out. */
#pragma once

#include "api/answer.h"
#include "read/mask.h"
#include "read/reader.h"

/* Checks the combination and the size, before anything is allocated. `mask` may be NULL. */
bool order_recipe(Call *call, Params *params, const Mask *mask, Recipe *recipe);

/* Whether the answer suits the maze that the recipe will make. */
bool order_check(Call *call, Params *params, const Recipe *recipe, Answer *answer);

/* Makes and solves the maze. All that the report points to belongs to `task`. */
bool order_make(Call *call, Task *task, Params *params, const Recipe *recipe, const Answer *answer,
                Report *report);

void order_add_seed_header(Call *call, uint64_t seed);

/* The limits alone, as for a mask. */
ReadOptions order_read_limits(const Call *call);
bool order_read_options(Call *call, Params *params, ReadOptions *options);

/* Notes which parameters had an effect on a maze that has been read, and checks the answer. */
bool order_check_read(Call *call, Params *params, const Maze *maze, const Provenance *input,
                      Answer *answer);
