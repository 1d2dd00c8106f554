/* Which occupancy is floor, for pictures and for numbers alike. */
#pragma once

#include "read/reading.h"

/* The thresholds are those that ROS's map_saver writes. `percent` is below 0 for unknown. */
static inline bool thresholds_allow(const Reading *reading, double percent)
{
    bool is_free = percent >= 0 && percent < 19.6;
    return is_free || (percent < 65 && reading->options->unknown_is_floor);
}

static inline const char *thresholds_describe_walls(const Reading *reading)
{
    return reading->options->unknown_is_floor ? "occupied as wall" : "occupied and unknown as wall";
}
