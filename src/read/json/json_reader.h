/* Finds the JSON in a body, and reads it as a Tiled map, a bare matrix or an object with a grid. */
#pragma once

#include "read/reading.h"

bool recognize_json(Reading *reading);
bool read_json(Reading *reading);
