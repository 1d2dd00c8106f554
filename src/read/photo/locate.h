/* A first look at the whole picture: where the maze is, and how it is drawn. */
#pragma once

#include "image/plane.h"
#include "read/photo/hints.h"

typedef struct {
    double score; /* 0 if there is no maze */
    Rect box;
    double corridor, wall; /* their widths */
    double cut;            /* the share of a wall's ink that best parts it from the floor */
} Site;

/* The same place in a picture that is `factor` times as large. The score stays. */
Site site_enlarged(Site site, int32_t factor);

/* Looks for walls that are darker than their floor. False only if the task has failed. */
bool site_find(Task *task, Plane gray, const Hints *hints, Site *site);
