/* The maze cut out of the picture, evenly lit, at a scale that suits its corridors. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"
#include "image/pixels.h"
#include "image/regions.h"
#include "read/photo/find_walls.h"
#include "read/photo/locate.h"

/* A dot, an arrow, a letter or a little picture. */
typedef struct {
    Rect box;
    Spot center;
    uint32_t area;
    Hue hue;
} Sign;

typedef struct {
    Task *task;
    double scale; /* the bitmap's pixels to one of these */
    Spot corner;  /* in the bitmap */
    Hints hints;

    /* All planes have one size, and a blank margin. */
    uint32_t margin;
    Plane ink;
    Plane bare;   /* the same without signs or paint: what is surely wall */
    Plane marked; /* 1 on the signs */
    Color *colors;
    unsigned paper, full; /* the ink of floor and of wall */
    double cut;           /* the share of the way between them where wall begins */

    Survey maze;
    Buffer signs;
} Closeup;

/* Fills in all but `maze` and `signs`. `gray` is the bitmap's, with the walls dark. */
bool closeup_take(Task *task, const Bitmap *bitmap, Plane gray, const Site *site,
                  const Hints *hints, Closeup *closeup);

/* Whether the survey of `walls` bears out what the first look at the whole of `gray` found. */
bool closeup_shows_maze(const Closeup *closeup, Plane walls, const Site *site, Plane gray);

static inline unsigned closeup_level(const Closeup *closeup, double share)
{
    return closeup->paper + 1 + (unsigned)(share * (closeup->full - closeup->paper));
}

static inline unsigned closeup_threshold(const Closeup *closeup)
{
    return closeup_level(closeup, closeup->cut);
}
