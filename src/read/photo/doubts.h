/* What is unsure in the answer to a photograph: as data, and as the warnings that say so. */
#pragma once

#include "base/task.h"
#include "image/spot.h"

typedef enum {
    DOUBT_NARROW,  /* the route passes a gap that is much narrower than the corridors */
    DOUBT_FAINT,   /* it crosses a faint line */
    DOUBT_DETOUR,  /* it goes round one */
    DOUBT_COVERED, /* it crosses a mark */
    DOUBT_SIDE,    /* an end could belong to either side of a wall */
    DOUBT_START,   /* that end was moved across a wall */
    DOUBT_GOAL,
    DOUBT_OTHER_END, /* a place that was passed over could well be an end */
    DOUBT_TOO_EASY,  /* the route is so direct that the guessed ends may be wrong */
    DOUBT_CENTER,    /* an end was put at the centre, where nothing marks it */
    DOUBT_NO_ROUTE,
    DOUBT_DARK_WALLS, /* that shade was the less likely wall, but only it leaves a way through */
    DOUBT_LIGHT_WALLS,
    DOUBT_COUNT
} Doubt;

enum { PLACED_DOUBTS = DOUBT_NO_ROUTE }; /* those before it are each about a place */

typedef struct {
    bool has_any, has[DOUBT_COUNT];
    Spot at[DOUBT_COUNT];
} Doubts;

static inline void doubts_add(Doubts *doubts, Doubt doubt, Spot at)
{
    doubts->has_any = doubts->has[doubt] = true;
    doubts->at[doubt] = at;
}

/* Gives a warning for each. Their places must be whole pixels of the posted picture. */
void doubts_warn(Task *task, const Doubts *doubts);
