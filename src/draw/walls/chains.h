/* Draws a buffer of Stroke records as one layer. Errors go to the buffer's task. */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"

/* In their order, each joined to the one before if it happens to carry on from it. */
bool strokes_draw(const Buffer *strokes, Ink ink, Pen *pen);

/* Joined wherever exactly two of them meet, and nowhere else. */
bool strokes_draw_chained(const Buffer *strokes, Ink ink, Pen *pen);
