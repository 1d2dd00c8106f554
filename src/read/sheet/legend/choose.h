/* Which symbols of a sheet are wall: proposes readings, has each checked, and chooses. */
#pragma once

#include "read/sheet/legend/trial.h"

enum { MOST_TRIALS = 10 };

/* The readings that were tried, each with another set of symbols as wall. */
typedef struct {
    Evidence evidence;
    Trial *trials[MOST_TRIALS]; /* the least doubtful first */
    size_t count;
    Trial *leader; /* the winner; without one, the likeliest by its looks */
    bool is_clear;
    bool is_unlike_maze; /* even in its best reading */
} Ranking;

/* NULL only if the task has failed. */
Ranking *ranking_make(Sheet *sheet);

/* Whether the numbers could as well be costs. */
bool ranking_allows_costs(const Ranking *ranking);
