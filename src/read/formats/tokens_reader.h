/* The tokens of the maze-dataset library: a list of passages between places, then the ends. */
#pragma once

#include "read/reading.h"

bool recognize_tokens(Reading *reading);
bool read_tokens(Reading *reading);

/* The text between two tokens. Where either is missing, it runs to that end of the text. */
Text tokens_between(Text text, const char *opening, const char *closing);

/*
 * Takes two or three numbers in round or square brackets, as x, y and z, and returns how many. 0 if
 * the text does not begin so.
 */
size_t tokens_take_point(Text *text, Point *point);
