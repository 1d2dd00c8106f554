/* Any maze as layers of lines, arcs and discs. SVG, PDF and smooth PNG are each just a pen. */
#pragma once

#include "draw/palette.h"

typedef struct {
    const char *id; /* NULL for one of the heatmap's shades */
    Color color;
    bool fill;
    double width; /* of the line, in drawing units; 0 for none */
} Ink;

typedef struct Pen Pen;
struct Pen {
    void (*begin)(Pen *pen, Ink ink);
    /* `joined` says that it carries on from the stroke before. */
    void (*stroke)(Pen *pen, Stroke stroke, bool joined);
    void (*disc)(Pen *pen, Vector center, double radius);
    void (*end)(Pen *pen);
};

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
