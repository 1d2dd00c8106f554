/* A robot's map, as ROS keeps it: each tile is free, occupied or unknown. */
#pragma once

#include "read/reading.h"

bool recognize_occupancy(Reading *reading);
bool read_occupancy(Reading *reading);
