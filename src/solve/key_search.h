/* Solves a maze that has locks. */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

/* The cheapest walk to a goal that enters no door before its key; empty if there is none. */
bool key_search(Task *task, const Maze *maze, Trace *trace, Path *walk);
