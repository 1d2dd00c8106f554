/*
 * A maze with all that is drawn on it and round it. SVG, PDF and smooth PNG differ only in the Pen
 * that they give it.
 *
 * A scene is first arranged, which places the arrows, words and title and so settles its size. The
 * format then chooses a scale, and has it drawn. Lengths are in drawing units, of which a cell is
 * about one across.
 */
#pragma once

#include "draw/end_marks.h"
#include "draw/text_width.h"
#include "draw/walls/looks.h"

typedef struct {
    const Maze *maze;
    Path path; /* may be empty */
    Palette palette;
    Shading shading;
    const Look *look;
    bool (*draw_walls)(const Look *look, const WallContext *context); /* NULL for look_draw */
    MarkStyle mark_style;
    TextMeasurer measurer; /* of the font in which the pen will set its labels */
    const char *caveat;    /* may be NULL; see image/image_file.h */
    const char *title;     /* may be NULL */
    uint64_t seed;         /* for a look with random wobbles */
    bool is_on_paper;      /* so it is cropped to its cells, spares ink, and cannot be zoomed */

    /* In drawing units. */
    double wall_width, thinnest_line, smallest_text;

    /* From scene_arrange. */
    Box box; /* what the drawing covers, with its margin */
    Mark marks[MARKS];
    Label heading;
} Scene;

/* Places all that lies around the maze. Call it with the rest filled in, and after any change. */
void scene_arrange(Scene *scene);

/* How far from a corner the path begins to turn. If that is 0, the scene has no curves. */
double scene_rounding(const Scene *scene);

/* The clear width of a passage. */
double scene_room(const Scene *scene);

/* Draws all but the background, which is the floor's colour. */
bool scene_draw(Task *task, const Scene *scene, Pen *pen);
