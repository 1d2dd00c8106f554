/* A line through a list of spots. */
#pragma once

#include "image/distance.h"

typedef struct {
    Spot *spots;
    size_t count;
} Polyline;

double polyline_length(Polyline line);

/*
 * Rounds off a line whose spots are a pixel apart, over `reach` of them, and then drops those that
 * add little. The ends stay, and no part comes much nearer than it was to what `room` measures.
 */
bool polyline_smooth(Task *task, Polyline *line, const Distances *room, size_t reach);
