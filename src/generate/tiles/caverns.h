/* Noise that a cellular automaton smooths into caverns, 64 tiles at a time. */
#pragma once

#include "generate/tiles/dig.h"

/* Sets the floor, perhaps in pieces. About `density` percent of what is allowed stays rock. */
bool caverns_grow(const Dig *dig, unsigned density);
