/* The ways to draw walls. Each suits every shape and kind of maze. */
#pragma once

#include "draw/walls/wall_context.h"

typedef struct {
    const char *name;
    bool (*draw_walls)(const WallContext *context);
    bool (*draw_curves)(const WallContext *context); /* in its place, for a grid with a mesh */
    double wall_weight;                              /* multiplies the default width of a wall */
    double room;       /* the clear width of a passage; 0 if it reaches from wall to wall */
    double rounding;   /* how far from a corner the path begins to turn */
    unsigned cost;     /* the time to draw a cell, if the plain look takes 1 */
    bool has_outlines; /* it draws only walls, as wide as was asked, so a solid can have it */
    const char *summary;
} Look;

static inline bool look_draw(const Look *look, const WallContext *context)
{
    return (context->grid->mesh ? look->draw_curves : look->draw_walls)(context);
}

/* Ends with a row that has no name; the first is the default. */
extern const Look looks[];
