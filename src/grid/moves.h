/* The words that a route may use for a move. */
#pragma once

#include "base/text.h"
#include "grid/compass.h"

/* The shortest word for a direction's name. */
const char *moves_initials(const char *name);

/* The move of compass.h that a word names in this grid, or -1. */
int moves_named(const Grid *grid, Text word);
