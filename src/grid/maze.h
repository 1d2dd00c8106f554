/* A grid and its endpoints. All that a maze points to belongs to the task that made it. */
#pragma once

#include "grid/grid.h"

typedef struct {
    Grid grid;
    Cell start;
    Cell *goals; /* at least one; reaching any of them solves the maze */
    uint32_t goal_count;
} Maze;

typedef struct {
    Cell *cells;     /* both ends included */
    uint32_t length; /* 0 for no path */
} Path;

/* Replaces the goals with this one. */
bool maze_set_goal(Task *task, Maze *maze, Cell goal);
bool maze_is_goal(const Maze *maze, Cell cell);
