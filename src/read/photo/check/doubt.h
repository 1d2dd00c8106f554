/* Why a picture does not bear out a route, and where. */
#pragma once

#include "read/photo/hints.h"

typedef enum {
    DOUBT_NONE,
    DOUBT_BARRED,  /* a wall, a faint line or a door lies across the route */
    DOUBT_NARROW,  /* it slips through a crack in a wall */
    DOUBT_OUTSIDE, /* it leaves the maze */
    DOUBT_SHADE,   /* it may run inside the walls */
    DOUBT_MOVED,   /* it does not begin or end where the query says */
    DOUBT_MARKS,   /* it ignores a green and a red mark */
    DOUBT_SEALED,  /* there is no route, but a sign may stand for a way or hide one */
    DOUBT_COUNT
} DoubtKind;

typedef struct {
    DoubtKind kind;
    Spot at;
    Spot marks[END_COUNT]; /* for DOUBT_MARKS: the green and the red */
} Doubt;
