/* How a layout finds the width of text, without depending on any font. */
#pragma once

#include "base/text.h"

typedef struct {
    double (*width)(void *font, Text text);
    void *font;
} TextMeasurer;

/* The width of one line, in ems. */
static inline double text_width(TextMeasurer measurer, const char *text)
{
    return measurer.width(measurer.font, text_of(text));
}

/*
 * For text that a viewer will set in a font of its own, as in SVG. It adds up widths from a table,
 * so a build that has no font gives the same picture.
 */
extern const TextMeasurer nominal_measurer;
