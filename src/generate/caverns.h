/* Noise that a cellular automaton smooths into caverns, 64 tiles at a time. */
#pragma once

#include "generate/quarry.h"

/* Sets the floor, so that about `density` percent of what is allowed stays rock. It may be in
 * pieces. */
bool caverns_grow(const Quarry *quarry, unsigned density);
