/* The colours of a picture. */
#pragma once

#include "grid/cost.h"
#include "image/color.h"

#define START_COLOR 0x16A34AU
#define GOAL_COLOR 0xDC2626U

typedef struct {
    Color wall, floor, path;
    bool is_black; /* one ink: marks are black too, shades are grey, and the path is dotted */
    bool
        is_clear; /* nothing is painted behind the maze; `floor` still fills what is drawn hollow */
} Palette;

/* The colour of small print. */
static inline Color palette_faint(Palette palette)
{
    return palette.is_black ? 0 : 0x555555;
}

enum { INK_COLOR, INK_BLACK };

/* In that order; ends with NULL. */
extern const char *const ink_names[];

enum { SHADE_COUNT = 48, NO_SHADE = 0xFF };

/* What the floor's shades stand for. */
typedef enum { SHADING_NONE, SHADING_DISTANCE, SHADING_COST, SHADING_DOORS } Shading;

static inline Shading palette_shading(const Maze *maze, bool heatmap)
{
    if (heatmap)
        return SHADING_DISTANCE;
    return cost_has_terrain(maze) ? SHADING_COST : maze->door_count ? SHADING_DOORS : SHADING_NONE;
}

/* A shade for each cell; NO_SHADE where it keeps the floor's colour. */
uint8_t *palette_shades(Task *task, const Maze *maze, Shading shading);

/* Light throughout, so that dark walls and the path stand out against any of them. */
Color palette_shade_color(Palette palette, Shading shading, unsigned shade);

/* For the cells of a solution that draws a figure. The walls must still show against it. */
Color palette_figure_color(Palette palette);

/* `percent` of the way from one colour to the other. */
Color color_mix(Color from, Color to, unsigned percent);
