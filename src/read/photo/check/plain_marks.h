/* The marks that anyone would take for a maze's ends. */
#pragma once

#include "image/bitmap.h"
#include "image/plane.h"
#include "read/photo/hints.h"

/*
 * Whether the picture has one green dot and one red dot of a size to suit the corridors, and not
 * both outside the maze. If so, gives their boxes. All is in the posted picture's pixels. Also
 * false if the task has failed.
 */
bool plain_marks_find(Task *task, const Bitmap *bitmap, Rect maze, double corridor,
                      Rect marks[END_COUNT]);
