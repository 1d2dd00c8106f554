#pragma once

#include "grid/provenance.h"
#include "read/reading.h"

/* Gives the maze a start and goals that are cells or floor, and says where each came from. */
bool endpoints_settle(Reading *reading, Maze *maze, Provenance *provenance);
