/* The first step of a cave: noise that a cellular automaton smooths into caverns. */
#pragma once

#include "generate/tiles/dig.h"

/* Sets the floor, perhaps in pieces. About `density` percent of what is allowed stays rock. */
bool cave_automaton_run(const Dig *dig, unsigned density);
