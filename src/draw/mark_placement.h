/* Finds places for the marks of the start and the goal. Lengths are in drawing units. */
#pragma once

#include "draw/end_marks.h"
#include "draw/text_width.h"

typedef struct {
    TextMeasurer measurer;
    double text, smallest_text;
    double art;            /* its longer side */
    double smallest_shape; /* one that is narrower gets a halo */
    double wall_width;
    double room; /* the clear width of a passage */
} MarkSizes;

/* Grows the box to hold them. */
void marks_place(const Maze *maze, const MarkStyle *style, MarkSizes sizes, Box *box,
                 Mark marks[MARKS]);
