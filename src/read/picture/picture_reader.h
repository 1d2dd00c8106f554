/* A picture of a maze: read as a grid if it clearly shows one, and else as a photograph. */
#pragma once

#include "read/reading.h"

/* Each sets the reading's `picture`. Unless that has a grid, it is solved, and there is no maze. */
bool read_picture(Reading *reading);
bool read_photo(Reading *reading);
