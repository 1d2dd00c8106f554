/* A line for each cell: two coordinates and four flags, as in a micromouse's .num or pyamaze. */
#pragma once

#include "read/reading.h"

bool records_recognize(Reading *reading);
bool records_read(Reading *reading);
