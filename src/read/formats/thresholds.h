/* Which occupancy is floor, for pictures and for numbers alike. */
#pragma once

#include "read/reading.h"

/* Each threshold belongs to its own side, as in nav2. The slack allows for decimal fractions. */
static inline bool thresholds_call_free(const Reading *reading, double percent)
{
    return percent >= 0 && percent <= 100 * reading->options->robot_map.free + 1e-9;
}

static inline bool thresholds_call_occupied(const Reading *reading, double percent)
{
    return percent >= 100 * reading->options->robot_map.occupied - 1e-9;
}

/* `percent` is below 0 for unknown. */
static inline bool thresholds_allow(const Reading *reading, double percent)
{
    return thresholds_call_free(reading, percent) ||
           (reading->options->unknown_is_floor && !thresholds_call_occupied(reading, percent));
}

static inline const char *thresholds_describe_walls(const Reading *reading)
{
    return reading->options->unknown_is_floor ? "occupied as wall" : "occupied and unknown as wall";
}
