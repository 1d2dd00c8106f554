/* Points as a parameter spells them: cells of a grid, and places in metres. */
#pragma once

#include "grid/world_frame.h"

/* Two numbers, or three with the level. */
bool param_to_point(Text text, Point *point);

/* Takes the first of a list of points. False if there is none, or it is no point. */
bool param_next_point(Text *points, Point *point);

/* The same for a point in metres. */
bool param_next_place(Text *places, Vector *place);

/* Reads "x,y" or "x,y,yaw" into the frame's origin and yaw. */
bool param_to_pose(Text text, WorldFrame *frame);
