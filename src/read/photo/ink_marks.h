/* Marks in the walls' own ink, and what a mark of any colour shows. */
#pragma once

#include "read/photo/crop.h"

/* Erases specks, takes short strokes that stand alone out of `bare`, and lists those as marks. */
bool ink_marks_find(Crop *crop, Plane walls);

/* Lists the blots that touch a wall. They stay wall, since it cannot be told where that runs. */
bool marks_add_blots(Crop *crop);

/* Makes one mark of those that all but touch. It has the hue of its largest coloured part. */
void marks_merge(Crop *crop);

/* Whether it is as likely a bent piece of wall that stands alone. */
bool mark_may_be_wall(const Crop *crop, const Mark *mark);

/* Whether it is a solid square with a letter on it. */
bool mark_is_door(const Crop *crop, const Mark *mark);

/* Makes floor of the marks at an end, and returns how far from it a solid one reaches. */
double marks_clear(const Crop *crop, Spot end);

/* 1 for an arrow that points about this way, -1 for one that points back, 0 for anything else. */
int mark_points_along(const Crop *crop, const Mark *mark, Spot way);
