/* Solves a picture of any maze by following its corridors, without looking for a grid. */
#pragma once

#include "image/image.h"
#include "image/polyline.h"
#include "read/photo/check/doubt.h"
#include "read/photo/photo_ends.h"

/* How far a reading got. */
typedef enum { PHOTO_NO_MAZE, PHOTO_ENDS_UNCLEAR, PHOTO_DOUBTED, PHOTO_SOLVED } PhotoOutcome;

/* Places are whole pixels of the posted picture. */
typedef struct {
    PhotoOutcome outcome;
    bool has_light_walls;
    double corridor; /* 0 if there is no maze */
    PhotoEnds ends;
    Doubt doubt;
    Polyline route; /* if it is solved; the check has passed it */
} PhotoAnswer;

/* False only if the task has failed. */
bool photo_solve(Task *task, const Image *image, const Hints *hints, PhotoAnswer *answer);
