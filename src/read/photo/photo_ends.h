/* Where a maze starts and ends, from its openings and marks. */
#pragma once

#include "grid/provenance.h"
#include "read/photo/crop.h"
#include "read/photo/outside.h"

/* Few, since the engine solves the picture again for each before it offers it. */
enum { MOST_END_CHOICES = 2 };

typedef struct {
    bool is_clear; /* otherwise `at` and `sources` are not set */
    Spot at[END_COUNT];
    EndSource sources[END_COUNT];
    bool has_weak_end; /* one is an opening, and the other a dark mark off the centre */

    Spot candidates[MOST_CANDIDATES]; /* the likeliest first */
    size_t candidate_count;
    Spot choices[MOST_END_CHOICES][END_COUNT]; /* the likeliest starts and goals, but for `at` */
    size_t choice_count;
} PhotoEnds;

/* Finds the ends that the crop's hints do not give. */
bool photo_ends_find(Crop *crop, const Boundary *boundary, PhotoEnds *ends);

/* Makes the ends unclear if a weak one is too easy to reach. Nobody would set that as a puzzle. */
void photo_ends_judge_route(PhotoEnds *ends, double length, Rect maze);
