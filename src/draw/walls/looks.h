/* The ways to draw walls. Each suits every shape and kind of maze. */
#pragma once

#include "draw/walls/wall_context.h"

typedef struct {
    const char *name;
    bool (*draw_walls)(const WallContext *context);
    double wall_weight; /* of its walls, where no width is asked for, beside plain ones */
    double room;        /* the clear width of a passage; 0 for all between the walls */
    double rounding;    /* how far from a corner the path begins to turn */
    unsigned cost;      /* of drawing a cell, beside a plain one */
    const char *summary;
} Look;

/* Ends with a row that has no name; the first is the default. */
extern const Look looks[];
