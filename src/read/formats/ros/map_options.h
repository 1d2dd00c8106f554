/* What the query says of a robot's map. ROS keeps most of it in a YAML file beside the picture. */
#pragma once

#include "grid/world_frame.h"

typedef enum { MODE_TRINARY, MODE_SCALE, MODE_RAW } MapMode;

/* Ends with NULL. */
extern const char *const map_mode_names[];

typedef struct {
    double free, occupied; /* the thresholds of occupancy, from 0 to 1 */
    MapMode mode;
    bool negates;
    const WorldFrame *world; /* NULL unless points are in metres */
    Vector start, goal;      /* in metres, if so and if the query has them */
} RobotMapOptions;

/* As ROS's map_saver writes them. */
#define USUAL_ROBOT_MAP_OPTIONS ((RobotMapOptions){.free = 0.196, .occupied = 0.65})
