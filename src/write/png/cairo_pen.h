/* A pen that paints onto a bitmap, with smooth edges. */
#pragma once

#include "draw/font.h"

#include <cairo.h>

typedef struct {
    Pen pen;
    Task *task;
    cairo_t *cairo;
    Bitmap bitmap;
    Font *font; /* set it before drawing a label */
    /* Has round_line.h paint straight lines with round ends, at over twice cairo's speed. Each is
     * painted apart from the next, so the joints would show in a smooth curve. */
    bool paints_round_lines;
    Ink ink;
    size_t strokes; /* since the path was last painted */
} CairoPen;

/*
 * The drawing's (0, 0) goes to the pixel `origin`, with `scale` pixels to each of its units.
 * cairo_pen_end must follow, and returns whether the task is still sound.
 */
CairoPen cairo_pen_begin(Task *task, Bitmap bitmap, Vector origin, double scale);

/* The same, but the bitmap is first emptied, and the top byte of each pixel is its opacity. */
CairoPen cairo_pen_begin_transparent(Task *task, Bitmap bitmap, Vector origin, double scale);
bool cairo_pen_end(CairoPen *pen);

/* Paints the whole bitmap in one colour. */
void cairo_pen_clear(CairoPen *pen, Color color);
