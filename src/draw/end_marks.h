/* How a picture shows where to start and where to finish. mark_placement.h says where marks go. */
#pragma once

#include "draw/art.h"
#include "draw/palette.h"

typedef enum { MARKERS_SHAPES, MARKERS_ARROWS, MARKERS_WORDS, MARKERS_NONE } Markers;

/* In that order; ends with NULL. */
extern const char *const marker_names[];

enum { MARK_START, MARK_GOAL, MARKS };

typedef struct {
    Markers markers;
    const char *words[MARKS];
    Art art[MARKS];
} MarkStyle;

static inline bool mark_style_has_art(const MarkStyle *style)
{
    return style->art[MARK_START].parameter || style->art[MARK_GOAL].parameter;
}

typedef struct {
    double shape; /* the width of the place that the shape is drawn in; 0 for no shape */
    double halo;  /* the radius of a pale disc that draws the eye to a small shape; 0 for none */
    bool has_arrow;
    Stroke arrow;
    Label word; /* without text if there is none */
    Box art;    /* empty if there is none */

    /* In a legend the shape is drawn again, beside the word and the art. */
    Vector key;
    double key_shape; /* 0 if there is no legend */
} Mark;

/* Halos go under the walls, so that they hide none. */
void marks_draw_halos(const Maze *maze, const Mark marks[MARKS], Palette palette, Pen *pen);

void marks_draw(Task *task, const Maze *maze, const MarkStyle *style, const Mark marks[MARKS],
                Palette palette, Pen *pen);
