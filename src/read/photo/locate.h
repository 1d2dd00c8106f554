/* A first look at the whole picture: where the maze is, and how it is drawn. */
#pragma once

#include "image/plane.h"
#include "read/photo/hints.h"

typedef struct {
    double score;  /* 0 if there is no maze */
    double length; /* of its corridors, in their widths */
    Rect box;
    double corridor, wall; /* their widths */
    double cut;            /* the share of a wall's ink that best parts it from the floor */
    unsigned ink;          /* of a wall */
    bool has_second_maze;
} Location;

/* The same place in a picture that is `factor` times as large. The score stays. */
Location location_enlarged(Location location, int32_t factor);

/* Looks for walls that are darker than their floor. False only if the task has failed. */
bool locate_maze(Task *task, Plane gray, const Hints *hints, Location *location);
