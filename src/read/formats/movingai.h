/* Reads the map format of the Moving AI pathfinding benchmarks. */
#pragma once

#include "read/reading.h"

bool recognize_movingai(Reading *reading);
bool read_movingai(Reading *reading);
