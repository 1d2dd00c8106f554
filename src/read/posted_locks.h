#pragma once

#include "read/reading.h"

bool locks_note(Reading *reading, Point door, Point key);

/* Checks the locks that were noted, and gives them to the maze, which has its endpoints. */
bool locks_settle(const Reading *reading, Maze *maze);
