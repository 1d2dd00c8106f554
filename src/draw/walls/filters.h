/* Pens that change the strokes of a line, and pass them on to another. They take nothing else. */
#pragma once

#include "draw/pen.h"

/* Rounds off each corner between two joined strokes. */
typedef struct {
    Pen pen;
    Pen *next;
    double reach;   /* how far from a corner its curve may begin */
    Stroke pending; /* as it came */
    Vector resumes; /* where on it the last curve ended */
    bool has_pending, joined;
} Rounder;

Rounder rounder_for(Pen *next, double reach);

/* Draws as a hand would. No point strays by more than `tremor` on either axis. */
typedef struct {
    Pen pen;
    Pen *next;
    uint64_t seed;
    double tremor;
} Sketcher;

Sketcher sketcher_for(Pen *next, uint64_t seed, double tremor);
