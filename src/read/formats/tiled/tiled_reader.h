/* A map in Tiled's JSON format: a layer of walls, and objects called start and goal. */
#pragma once

#include "read/reading.h"

/* Both take valid JSON. */
bool tiled_is_map(Text object);
bool tiled_read(Reading *reading, Text map);
