/* Any maze as layers of lines, arcs and discs. SVG, PDF and smooth PNG are each just a pen. */
#pragma once

#include "draw/palette.h"
#include "draw/pen.h"

typedef struct {
    const Maze *maze;
    Path path; /* may be empty */
    Palette palette;
    bool heatmap;
    double wall_width; /* in drawing units */
} Scene;

/* What the drawing covers, with its margin. */
Box scene_box(const Scene *scene);

/* Draws all but the background, which is the floor's colour. */
bool scene_draw(Task *task, const Scene *scene, Pen *pen);
