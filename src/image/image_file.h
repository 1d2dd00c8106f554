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

/* In an SVG or a PDF of ours, a comment has this with the page, then the caveat and a full stop. */
#define CAVEAT_LABEL "mazed caveat for page %u: "
