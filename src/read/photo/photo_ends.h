/* Where a maze starts and ends, from its doors and signs. */
#pragma once

#include "grid/provenance.h"
#include "read/photo/crop.h"
#include "read/photo/outside.h"

/* Few, since the engine solves the picture again for each before it offers it. */
enum { MOST_END_CHOICES = 2 };

typedef struct {
    bool is_clear; /* otherwise only the candidates count */
    Spot at[END_COUNT];
    EndSource sources[END_COUNT];

    Spot candidates[MOST_CANDIDATES]; /* the likeliest first */
    size_t candidate_count;
    Spot choices[MOST_END_CHOICES][END_COUNT]; /* if unclear: the likeliest starts and goals */
    size_t choice_count;

    bool has_rival; /* a place that was passed over, but could well be an end */
    Spot rival;
    bool center_is_guessed; /* no sign marks it */
} Ends;

/* Finds those that the close-up's hints do not give. */
bool ends_find(Closeup *closeup, const Hull *hull, Ends *ends);
