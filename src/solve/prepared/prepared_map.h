/* A maze that has been prepared for many searches. */
#pragma once

#include "solve/solver.h"

typedef struct PreparedMap PreparedMap;
typedef struct MapSearch MapSearch;

/* Whether a prepared map can stand in for that solver on this maze. The solver may be NULL. */
bool prepared_map_suits(const Maze *maze, const Solver *solver);

/*
 * Whether preparing a maze that suits is worth its time and the task's memory, if the searches that
 * are to come would otherwise have this much `work` in all; see Solution.
 */
bool prepared_map_pays(const Task *task, const Maze *maze, uint64_t work);

/* For about that many searches. The maze must outlive it. NULL if the task fails. */
const PreparedMap *prepared_map_create(Task *task, const Maze *maze, size_t searches);

/* Threads may share a map, but each needs one of these. NULL if the task fails. */
MapSearch *prepared_map_begin_search(Task *task, const PreparedMap *map);

/*
 * Between two cells that may be entered. The path lasts until the next search; unless it is wanted,
 * only its length may be set. False if the search's task has failed.
 */
bool prepared_map_solve(MapSearch *search, Cell start, Cell goal, bool wants_path,
                        Solution *solution);
