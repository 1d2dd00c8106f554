/* A maze that was pasted with the quotes of a word processor, or of a program. */
#pragma once

#include "read/reading.h"

/* Makes curly quotes straight, except within straight ones: so JSON never changes. */
bool quotes_straighten(Reading *reading);

/*
 * If the maze is one string of several lines, or a string on each line with no brackets around
 * them, makes their content the body. The code around them is noted as skipped.
 */
bool quotes_unwrap(Reading *reading);
