/* What is outside a maze, and the doors that lead there. */
#pragma once

#include "base/buffer.h"
#include "image/distance.h"
#include "read/photo/find_walls.h"

typedef struct {
    Spot at;     /* its middle, just inside */
    Spot inward; /* a step that leads in */
    double width;
} HullDoor;

typedef struct {
    Plane outside; /* 1 or 0 */
    Buffer doors;
    Spot center;   /* the middle of a room there, if it has one */
    bool has_room; /* that is clearly wider than a corridor */
} Hull;

/* The maze's walls must have a blank margin. */
bool hull_find(Task *task, const Survey *maze, Hull *hull);
