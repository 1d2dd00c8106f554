/*
 * Where the tiles of a robot's map lie in the world, as ROS has it. The frame's origin is the outer
 * corner of the bottom left tile. With no yaw, x runs to the right and y up the map.
 */
#pragma once

#include "grid/grid.h"

/* In metres. */
#define WORLD_FARTHEST 1e9

typedef struct {
    double resolution; /* metres across a tile */
    Vector origin;
    double yaw; /* anticlockwise, in radians */
} WorldFrame;

/* Rounded, so that 0.15 m is exactly three tiles of 0.05 m. */
double world_to_tiles(const WorldFrame *world, double metres);

Vector world_center_of(const WorldFrame *world, const Grid *grid, Cell tile);

/* The tile at a place. Fails unless it is floor; `name` is the parameter that gave the place. */
bool world_find_floor(Task *task, const WorldFrame *world, const Grid *grid, const char *name,
                      Vector place, Point *tile);
