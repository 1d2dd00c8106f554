/* How a picture shows where to start and where to finish. */
#pragma once

#include "draw/palette.h"
#include "draw/pen.h"
#include "draw/text_width.h"

typedef enum { MARKERS_SHAPES, MARKERS_ARROWS, MARKERS_WORDS, MARKERS_NONE } Markers;

/* In that order; ends with NULL. */
extern const char *const marker_names[];

typedef struct {
    Markers markers;
    const char *words[2]; /* for the start and the goal */
} MarkStyle;

typedef struct {
    /* An end with no way through the outer wall, or no room beside it, keeps its shape. */
    bool has_shape, has_arrow;
    Stroke arrow;
    Label word; /* without text if there is none */
    Vector key; /* in a legend, where the shape is drawn beside its word */
} Mark;

/* Places the marks of the start and the goal, and grows the box to hold them. */
void marks_arrange(const Maze *maze, MarkStyle style, TextMeasurer measurer, double text_size,
                   Box *box, Mark marks[2]);

/* `room` is the clear width of a passage. */
void marks_draw(const Maze *maze, const Mark marks[2], Palette palette, double room, Pen *pen);
