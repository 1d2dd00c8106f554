/* A map of even tiles that has been prepared for many searches. */
#pragma once

#include "solve/solver.h"

typedef struct PreparedMap PreparedMap;

/* Whether a prepared map can stand in for that solver on this maze. The solver may be NULL. */
bool prepared_map_suits(const Maze *maze, const Solver *solver);

/* For about that many searches. The maze must outlive it. NULL if the task fails. */
PreparedMap *prepared_map_create(Task *task, const Maze *maze, size_t searches);

/*
 * Between two tiles that may be entered. The path lasts until the next search; unless it is wanted,
 * only its length is set. False if the map's task has failed.
 */
bool prepared_map_solve(PreparedMap *map, Cell start, Cell goal, bool wants_path,
                        Solution *solution);
