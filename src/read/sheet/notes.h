/*
 * The lines around a maze that a reader skips. They are kept in case they are a legend, and one
 * that seems to give an end stops the ends from being guessed.
 */
#pragma once

#include "read/reading.h"

/* Whether a note has an endpoint's name, and soon after it two numbers or the name of an axis. */
bool notes_name_a_point(Text row);

/*
 * Skips a line. It draws a warning if it may have named the ends, or been part of the maze, as any
 * that is `below` the maze may.
 */
void notes_skip_row(Reading *reading, Text row, bool below);

/* The same for several lines: of code around a maze, and of whatever else is below one. */
void notes_skip_code(Reading *reading, Text code);
void notes_skip_below(Reading *reading, Text lines);
