/* Where in a picture its walls lie. */
#pragma once

#include "read/picture/ink.h"

/* The box around all wall within a frame. It is empty if there is none, or the task has failed. */
Frame ink_bounds(Task *task, const WallInk *ink, Frame within);

/* The same without what stands apart or sticks out, such as a caption, an arrow or tick marks. */
Frame ink_main_bounds(Task *task, const WallInk *ink, Frame within);

typedef struct {
    unsigned percent; /* that is wall */
    size_t gaps;
} Edge;

/* Goes once round the frame's outermost pixels. */
Edge ink_edge(const WallInk *ink, Frame frame);

/* What a closed border surrounds, if a clear strip parts the two; else an empty frame. */
Frame ink_within_border(Task *task, const WallInk *ink, Frame frame);
