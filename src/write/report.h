/* What there is to say about a maze, and how it should be presented. */
#pragma once

#include "analyze/stats.h"
#include "draw/page_style.h"
#include "draw/scene.h"
#include "draw/typeface.h"
#include "grid/provenance.h"
#include "solve/solver.h"

typedef struct {
    const Maze *maze; /* NULL for a picture without a grid */
    Solution solution;
    bool shows_solution;
    const Stats *stats;   /* may be NULL */
    const Trace *solving; /* may be NULL */

    /* A generated maze has these, */
    const char *algorithm, *query;
    uint64_t seed;
    uint64_t number;      /* its place among the results of a batch, from 0 */
    bool needs_mask;      /* the query alone does not make it again */
    const Trace *carving; /* may be NULL */
    const Grid *carved;   /* what `carving` refers to: the cells, if the maze is their tiles */

    /* and a posted one has this. */
    Provenance input;
} Report;

typedef struct TextStyle TextStyle;

/* In millimetres. `cell` is 0 for a file that has no real size. */
typedef struct {
    double cell, wall_width; /* for a picture, a wall of 0 suits the look */
    double wall_height, base;
} Dimensions;

/* The options of all writers. A writer's traits say which of them it looks at. */
typedef struct {
    bool graph, shows_grid, hides_path;
    unsigned extras; /* a bit for each row of the table in data/extras.h */

    const TextStyle *style;
    const TextStyle *prompt_style;         /* NULL for the first */
    Text wall_char, floor_char, path_char; /* empty for the style's own */

    uint32_t cell, wall_width; /* pixels; 0 to suit the size */
    Dimensions dimensions;     /* for a file with a real size, in place of those two */
    bool outlines;
    uint32_t frame_width, frame_height; /* of a PNG; 0 to suit the maze */
    bool hides_drawn_path; /* from the picture that goes with a document in an archive */
    Palette palette;
    bool heatmap;
    bool overlay, has_path_color; /* without a path colour, an overlay chooses its own */
    const Look *look;
    MarkStyle mark_style;
    const char *title; /* may be NULL */
    Typeface typeface;
    uint64_t max_pixels;

    PageStyle page;
    uint32_t preview; /* the page to give as SVG, from 1; 0 for the whole PDF */

    uint32_t tile_size; /* of a map, in pixels */
    bool floor_layer;
    bool openings; /* in the outer wall of text and maps */
} Presentation;

static inline Path report_shown_path(const Report *report)
{
    return report->shows_solution ? report->solution.path : (Path){0};
}

/* The goal that the path reaches; without a path, the first. */
static inline Cell report_goal(const Report *report)
{
    Path path = report->solution.path;
    return path.length ? path.cells[path.length - 1] : report->maze->goals[0];
}

/* A run of a book's puzzles. Its title and its pages' style are in the first presentation. */
typedef struct {
    const Report *reports;
    const Presentation *presentations; /* one for each */
    size_t count;
    uint64_t first; /* the number of its first puzzle */
} Section;

/* All that goes into a book. */
typedef struct {
    const BookStyle *style;
    const Section *sections;
    size_t section_count;
    Nanos time_per_maze; /* the time for drawing each maze; NEVER for no limit */
    uint32_t preview;    /* as in a Presentation */
} Collection;
