/* The walls of each cell: as a digit, a number, a byte, or a line of flags. */
#pragma once

#include "read/reading.h"

/* A micromouse's .maz, which is binary: a square of bytes whose walls agree. */
bool cells_are_bytes(Task *task, Text body);

bool recognize_cells(Reading *reading);
bool read_cells(Reading *reading);
