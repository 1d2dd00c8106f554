#pragma once

#include "draw/scene.h"
#include "image/bitmap.h"

#include <cairo.h>

/* On the bitmap's own pixels. The caller destroys it. */
cairo_surface_t *cairo_pen_surface(const Bitmap *bitmap);

/* Paints the scene, background and all, with its top left corner at the current origin. */
bool cairo_pen_paint(Task *task, cairo_t *cairo, const Scene *scene, double scale);

void cairo_pen_color(cairo_t *cairo, Color color);

void cairo_pen_label(Task *task, cairo_t *cairo, Label label);

/* Cairo fails only for want of memory, given what we ask of it. */
bool cairo_pen_check(Task *task, cairo_status_t status);
