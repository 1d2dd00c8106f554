/* From colours to how much ink there is, whatever the lighting. */
#pragma once

#include "image/bitmap.h"
#include "image/plane.h"

/* Brightness; or, where lines are pale or differ mainly in hue, whatever shows them best. */
Plane light_gray(Task *task, const Bitmap *bitmap);

/* Typical values of a gray picture. */
typedef struct {
    unsigned ink, paper;
} Levels;

/*
 * How much darker each pixel is than the paper around it, in 255ths of that paper's brightness.
 * A stroke is up to twice `radius` wide. Anything wider is a shadow, unless it is as dark as ink
 * and has nothing drawn on it.
 */
Plane light_ink(Task *task, Plane gray, uint32_t radius, Levels levels);
