/* Reads a JSON body: the maze document, any object with a grid, a bare matrix or a Tiled map. */
#pragma once

#include "read/reading.h"

bool recognize_json(Reading *reading);
bool read_json(Reading *reading);
