/* What is outside a maze, and the openings that lead there. */
#pragma once

#include "base/buffer.h"
#include "image/distance.h"
#include "read/photo/find_walls.h"

typedef struct {
    Spot at;     /* its middle, just inside */
    Spot inward; /* a step that leads in */
    double width;
} Opening;

typedef struct {
    Plane outside;   /* 1 or 0 */
    Plane corridors; /* 1 on the floor within, but for its nooks and its edges */
    Buffer openings; /* Opening records */
    Spot center;     /* floor near the maze's middle */
    bool has_room;   /* the centre is clearly wider than a corridor */
} Boundary;

/* The maze's walls must have a blank margin. */
bool outside_find(Task *task, const MazeWalls *maze, Boundary *boundary);
