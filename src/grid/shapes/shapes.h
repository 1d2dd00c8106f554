/* The shapes that a user can choose. */
#pragma once

#include "grid/shape.h"

/* Ends with NULL; the first is the default. */
extern const Shape *const shapes[];
