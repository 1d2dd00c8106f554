/* Where a posted maze starts and ends. */
#pragma once

#include "grid/provenance.h"
#include "read/reading.h"

/* Gives the maze a start and goals that are cells or floor, and says where each came from. */
bool find_ends(Reading *reading, Maze *maze, Provenance *provenance);
