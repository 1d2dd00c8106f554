/* Paints figures as dots, for a maze that follows their true edge. */
#pragma once

#include "grid/masks/figure.h"
#include "grid/masks/mask.h"

/* Where the figures of one mask go: in the middle of the dots, as large as the mask fits. */
typedef struct {
    Dots dots;
    FixedVector origin;
    int64_t dot_units, figure_units; /* the scale, as a ratio */
    uint8_t value;                   /* of a dot that is inside; 1 at first */
} DotPainter;

/* Allocates the dots, whose size is set, and leaves them outside. */
bool dot_painter_begin(Task *task, const Mask *mask, Dots *dots, DotPainter *painter);

/* In whole dots, of a length in sixteenths of the figure's unit. */
int64_t dot_painter_length(const DotPainter *painter, int64_t length);

/* `offset` is added to the figure's places, which are sixteenths of its unit. */
bool dot_painter_paint(Task *task, const DotPainter *painter, const Figure *figure,
                       FixedVector offset);
