/* Photographs of our own mazes, whose true route is known. All follows from the seed. */
#pragma once

#include "image/bitmap.h"
#include "image/distance.h"
#include "support/api.h"

typedef enum { MARK_DOTS, MARK_GAPS, MARK_ARROWS, MARK_LETTERS, MARK_CENTER, MARK_KINDS } MarkKind;

/* Maps a pixel of the photograph to the place in the drawing that it shows. */
typedef struct {
    Spot middle, drawing_middle;
    double zoom, wobble;
    Spot turn; /* the cosine and the sine of its angle */
    Spot lean; /* how depth changes across the photograph, which gives the perspective */
} Camera;

typedef struct {
    Text jpeg;
    const char *about; /* the request that drew the maze */
    MarkKind marks;
    Camera camera;
    Spot ends[2];       /* in the drawing */
    Distances to_route; /* for each pixel of the drawing, its distance from the true route */
} Photograph;

/* Takes shapes and kinds of mark in turn as the seed rises. It belongs to `task`. */
Photograph photograph_take(Task *task, unsigned seed);

/* The pixel of the photograph that shows an end. */
Spot photograph_end(const Photograph *photograph, size_t end);

/* Whether a document's path follows the true route, and in the direction that the marks show. */
bool photograph_is_solved(const Photograph *photograph, const cJSON *document);

/* Asserts that the file can be decoded. */
Bitmap decode_picture(Task *task, Text file);
