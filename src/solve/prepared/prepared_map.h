/* A map of even tiles that has been prepared for many searches. */
#pragma once

#include "solve/solver.h"

typedef struct Atlas Atlas;

/* Whether one can answer for this maze, as that solver would or better. The solver may be NULL. */
bool atlas_suits(const Maze *maze, const Solver *solver);

/* For about that many searches. The maze must outlive it. NULL if the task fails. */
Atlas *atlas_create(Task *task, const Maze *maze, size_t searches);

/*
 * Between two tiles that may be entered. The path lasts until the next search; unless it is wanted,
 * only its length is set. False if the atlas's task has failed.
 */
bool atlas_solve(Atlas *atlas, Cell start, Cell goal, bool wants_path, Solution *solution);
