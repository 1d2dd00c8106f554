/* What a reading says of a picture, for the check to test. */
#pragma once

#include "image/polyline.h"
#include "read/photo/hints.h"

/* Places and lengths are in the posted picture's pixels. */
typedef struct {
    Polyline route; /* not empty */
    Rect maze;
    double corridor; /* a rough width, which only sets the scale of the check */
    bool has_light_walls;
    bool has_outside;             /* false for a map that fills the picture, with no outer wall */
    bool ends_on_marks;           /* both ends are dots that lie on the floor */
    double mark_radii[END_COUNT]; /* of what is drawn at each end; may be 0 */
    Rect markers[END_COUNT];      /* those of a grid, which can be passed over; may be empty */
    bool may_be_shaded;           /* its floor is whole tiles, each of which may have a pale tint */
    bool has_solution;            /* a coloured line is drawn from one end to the other */
    Spot on_solution;
} Claim;
