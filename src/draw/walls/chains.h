/* Draws a buffer of Stroke records as one layer. Errors go to the buffer's task. */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"

/* A pen that only keeps its strokes, in such a buffer. */
typedef struct {
    Pen pen;
    Buffer *strokes;
} Collector;

Collector collector_for(Buffer *strokes);

/* In their order, each joined to the one before if it happens to carry on from it. */
bool strokes_draw(const Buffer *strokes, Ink ink, Pen *pen);

/* Joined wherever exactly two of them meet, and nowhere else. */
bool strokes_draw_chained(const Buffer *strokes, Ink ink, Pen *pen);
