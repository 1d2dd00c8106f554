/* The lines around a maze that a reader skips. */
#pragma once

#include "read/reading.h"

/* Whether a note has an endpoint's name, and soon after it two numbers or the name of an axis. */
bool notes_name_a_point(Text row);

/* Skipping a line must not hide that it may have named the endpoints, or been part of the maze. */
void notes_skip_row(Reading *reading, Text row, bool below);

/* The same for several lines: of code around a maze, and of whatever else is below one. */
void notes_skip_code(Reading *reading, Text code);
void notes_skip_below(Reading *reading, Text lines);
