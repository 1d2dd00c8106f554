/* A line through a list of spots. */
#pragma once

#include "image/distance.h"

typedef struct {
    Spot *spots;
    size_t count;
} Polyline;

double polyline_length(Polyline line);

/*
 * Smooths a line whose spots are a pixel apart, by averaging over `reach` of them on either side,
 * and then drops those that add little. The ends stay. `clearance` is the distance to the walls,
 * and no part of the line comes much nearer to one than it was.
 */
bool polyline_smooth(Task *task, Polyline *line, const Distances *clearance, size_t reach);
