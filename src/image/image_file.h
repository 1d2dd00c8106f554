/* A picture's file, and what its header says. */
#pragma once

#include "base/text.h"

typedef struct {
    Text file;
    const char *format; /* in lower case */
    bool lossy;
    uint32_t width, height; /* as a viewer shows it */
} Image;
