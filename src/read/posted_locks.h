/* The locked doors of a posted maze, which can be checked only once its grid and ends are known. */
#pragma once

#include "read/reading.h"

/* Keeps a door and the place of its key. Fails if there are too many. */
bool locks_note(Reading *reading, Point door, Point key);

/* Checks the locks that were noted, and gives them to the maze, which has its endpoints. */
bool locks_settle(Reading *reading);
