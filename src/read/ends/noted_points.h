/* Ends that are given beside the maze: "start = (0, 4)", "endRow = 3", or a line of numbers. */
#pragma once

#include "read/reading.h"

typedef struct {
    /* For the start and the goal: the row and the column, or else two numbers in either order. */
    int32_t numbers[2][2];
    bool is_given[2], is_ordered[2];
    bool counts_from_zero;
    bool is_named; /* and not just the last numbers of the body's header */
    Text note;     /* the first that seems to give an end, whether or not it was understood */
} NotedPoints;

/* `width` and `height` are the maze's, so that a line that only gives its size is passed over. */
NotedPoints noted_points_read(const Reading *reading, uint32_t width, uint32_t height);

/* Whether a note has the name of an end with a coordinate. */
bool noted_points_are_in(Text note);
