/* The silhouette that a posted picture shows, for a maze that follows its true edge. */
#pragma once

#include "grid/masks/mask.h"

/* A Mask's `draw`. It fills in a line drawing, and gives any other picture's dots as they are. */
bool line_drawing_fill(Task *task, const Mask *mask, Dots *dots);
