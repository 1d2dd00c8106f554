/* A drawing for an end of a maze or for a cover: an emoji as outlines, or a posted picture. */
#pragma once

#include "base/task.h"
#include "draw/pen.h"

typedef struct {
    const char *parameter;      /* that asked for it; NULL if there is no art */
    const PlacedImage *picture; /* its box is unused; NULL for an emoji */
    char emoji[8];
    Box extent; /* in the picture's pixels, or in ems from the emoji's baseline */
} Art;

/* Its width and height when the greater of them is `size`. */
Vector art_size(const Art *art, double size);

/* The largest box of its proportions in the middle of `room`. */
Box art_fit(const Art *art, Box room);

/* The box must have its proportions. `color` is for an emoji, and `id` names its layer. */
void art_draw(Task *task, const Art *art, Box box, Color color, const char *id, Pen *pen);

/* Warns if a picture that is printed this many points wide would look coarse. */
void art_check_resolution(Task *task, const Art *art, double width);
