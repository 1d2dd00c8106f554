#pragma once

#include "generate/generator.h"

/* Ends with NULL; the first is the default. */
extern const Generator *const generators[];
