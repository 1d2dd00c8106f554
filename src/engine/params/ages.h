/* What suits each age. These are estimates, untested on people, and they shape seeded mazes. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *name;
    uint32_t cells;
    const char *difficulty, *look; /* as in a query */
} Age;

/* From the youngest; ends with a row that has no name. */
extern const Age ages[];
