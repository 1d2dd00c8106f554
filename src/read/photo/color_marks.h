/* What has another colour than the walls and the floor. */
#pragma once

#include "read/photo/crop.h"

/*
 * Takes all such paint out of `bare`, lists the small patches as signs, and surveys the maze. A
 * large patch may be a drawn solution or a wall of another colour, and small ones may be pieces of
 * such walls; whichever makes the best maze holds. `walls` is the ink that was surveyed.
 */
bool paint_lift(Closeup *closeup, double corridor, Plane *walls);
