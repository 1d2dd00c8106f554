/* The ends of a maze of thin walls, and what could make its route wrong. */
#pragma once

#include "read/sheet/art/line_lattice.h"

/* Call once the grid has its passages. Fails if the route depends on a line that is cut short. */
bool line_ends_settle(const LineWalls *walls);
