/* What has another colour than the walls and the floor. */
#pragma once

#include "read/photo/crop.h"

/*
 * Takes all such colour out of the crop's `bare`, lists the small patches as marks, and finds the
 * crop's `maze`. A large patch may be a drawn solution or a wall of another colour, and small ones
 * may be pieces of such walls, so the reading that makes the best maze is kept. `walls` is set to
 * the ink that the maze was found in.
 */
bool color_marks_find(Crop *crop, double corridor, Plane *walls);
