/* A picture's file, and what its header says. */
#pragma once

#include "base/text.h"

typedef struct {
    Text file;
    const char *format; /* in lower case */
    bool lossy;
    uint32_t width, height; /* as a viewer shows it */
    /* For a PNG of ours whose pixels would be misread, its kind, such as "woven"; else NULL. */
    const char *caveat;
} Image;
