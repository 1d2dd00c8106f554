/* What the picture formats share: their limits, their scale and their title. */
#pragma once

#include "draw/scene.h"
#include "write/report.h"

#define MAX_SVG_CELLS 1048576
#define MAX_SMOOTH_CELLS 262144 /* for a smooth PNG, and for PDF */

/* For a smooth PNG, which is held whole, at four bytes a pixel. */
#define MAX_SMOOTH_PIXELS 16777216
#define MAX_SMOOTH_SIDE 32767

typedef struct {
    Scene scene;
    uint32_t cell, wall_width; /* pixels, with the defaults filled in */
} Picture;

/* Yet to be arranged. `wall_width` is in cells; unless the user chose it, the look adjusts it. */
Scene picture_scene(const Report *report, const Presentation *presentation, TextMeasurer measurer,
                    double wall_width);

/* Refuses walls that would leave no floor. Both are in pixels. */
bool picture_check_walls(Task *task, const Grid *grid, uint32_t cell, uint32_t wall_width);

/* Chooses the scale, and arranges the scene. A default `cell` is no smaller than `least_cell`. */
bool picture_create(Task *task, const Report *report, const Presentation *presentation,
                    TextMeasurer measurer, uint32_t least_cell, Picture *picture);

/* The kind of maze, if a reader of its picture would mistake it for a plain one; else NULL. */
const char *picture_caveat(const Maze *maze);

bool picture_fail_too_large(Task *task, uint64_t width, uint64_t height, uint64_t max_pixels);

/* Such as "18×10 hex maze". Holds nothing that a user wrote, so it needs no escaping. */
const char *picture_title(Task *task, const Grid *grid);
