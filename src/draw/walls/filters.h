/* Pens that change strokes and pass them on to another pen. They take no curve, disc or text. */
#pragma once

#include "draw/pen.h"

/* Rounds off each corner between two joined strokes. */
typedef struct {
    Pen pen;
    Pen *next;
    double reach;   /* how far from a corner its curve may begin */
    Stroke pending; /* the last stroke, held back until its far corner is known */
    Vector resumes; /* where on that stroke the curve of its near corner ended */
    bool has_pending, joined;
} Rounder;

Rounder rounder_for(Pen *next, double reach);

/* Draws as a hand would. No point strays by more than `wobble` on either axis. */
typedef struct {
    Pen pen;
    Pen *next;
    uint64_t seed;
    double wobble;
} Sketcher;

Sketcher sketcher_for(Pen *next, uint64_t seed, double wobble);

/* From -1 to 1 on each axis. It is a hash of the place, so that lines which meet still do. */
Vector sketcher_stray(uint64_t seed, Vector at);
