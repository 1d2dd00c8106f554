/* The errors for a picture that no reading solves, with the choices that may settle them. */
#pragma once

#include "read/photo/photo.h"

/* Each fails the task, and returns false. */
bool refuse_no_maze(Task *task);
bool refuse_unclear_ends(Task *task, const Hints *hints, const PhotoEnds *ends);

/* `ends` has the other ends that might be meant. */
bool refuse_doubted(Task *task, const Image *image, const Hints *hints, Doubt doubt,
                    const PhotoEnds *ends);
