/* Reads thin walls on a regular lattice: +--+, o---o, box lines, or underscores. */
#pragma once

#include "read/reading.h"

bool recognize_lines(Reading *reading);
bool read_lines(Reading *reading);
