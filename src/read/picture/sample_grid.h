/* Turns the sample that was chosen into a maze. */
#pragma once

#include "read/picture/sample.h"

/* Makes the reading's grid, and notes the markers. */
bool sample_to_grid(Reading *reading, const Sample *sample);
