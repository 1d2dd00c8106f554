/* How far each pixel is from the nearest of some others, to within a few percent. */
#pragma once

#include "image/plane.h"

/* Distances are in fifths of a pixel, so that a diagonal step is nearly a whole number too. */
enum { STRAIGHT = 5, DIAGONAL = 7, FAR = UINT16_MAX - DIAGONAL };

typedef struct {
    uint16_t x, y;
} Pixel;

typedef struct {
    uint32_t width, height;
    uint16_t *steps; /* for each pixel; FAR if the mask is empty */
    Pixel *nearest;  /* NULL unless it was asked for */
} Distances;

/* To the pixels of `mask` that are not 0. */
bool distances_measure(Task *task, Plane mask, bool with_nearest, Distances *distances);

/* Lowers each value to the least, over all pixels, of their value plus the way from there. */
bool distances_spread(Task *task, const Distances *distances);

void distances_free(Task *task, Distances *distances);

/* In pixels. */
static inline double distance_at(const Distances *distances, size_t index)
{
    return distances->steps[index] / (double)STRAIGHT;
}

static inline size_t nearest_index(const Distances *distances, size_t index)
{
    return (size_t)distances->nearest[index].y * distances->width + distances->nearest[index].x;
}
