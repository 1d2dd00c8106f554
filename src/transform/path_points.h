/* Checking the points that a path has to touch: its start, its goals and `via`. */
#pragma once

#include "grid/maze.h"

/* Fails with that code unless the point is a cell that may be entered. `name` is its parameter. */
bool path_points_check(Task *task, const Maze *maze, const char *name, Point point, ErrorCode code);

/* Replaces the maze's `via`. */
bool path_points_set_via(Task *task, const Point *points, size_t count, ErrorCode code, Maze *maze);

/* Once a radius has been applied: checks that the ends and `via` are still clear of the walls. */
bool path_points_check_all(Task *task, const Maze *maze);
