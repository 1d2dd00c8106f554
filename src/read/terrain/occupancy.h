/* A robot's map, as ROS keeps it: each tile is free, occupied or unknown. */
#pragma once

#include "read/reading.h"

/* The thresholds are those that ROS's map_saver writes. `percent` is below 0 for unknown. */
static inline bool occupancy_is_floor(const Reading *reading, double percent)
{
    bool is_free = percent >= 0 && percent < 19.6;
    return is_free || (percent < 65 && reading->options->unknown_is_floor);
}

static inline const char *occupancy_walls(const Reading *reading)
{
    return reading->options->unknown_is_floor ? "occupied as wall" : "occupied and unknown as wall";
}

bool recognize_occupancy(Reading *reading);
bool read_occupancy(Reading *reading);
