/* What there is to say about a maze, and how it should be presented. */
#pragma once

#include "analyze/stats.h"
#include "draw/page_style.h"
#include "draw/scene.h"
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
    uint64_t number;      /* among the results of a batch, from 0 */
    bool needs_mask;      /* the query alone does not make it again */
    const Trace *carving; /* may be NULL */
    const Grid *carved;   /* what `carving` refers to: the cells, if the maze is their tiles */

    /* and a posted one has this. */
    Provenance input;
} Report;

typedef struct TextStyle TextStyle;

typedef struct {
    bool graph, shows_grid, hides_path;
    unsigned extras;

    const TextStyle *style;
    Text wall_char, floor_char, path_char; /* empty for the style's own */

    uint32_t cell, wall_width;          /* pixels; 0 to suit the size */
    uint32_t frame_width, frame_height; /* of a PNG; 0 to suit the maze */
    bool hides_drawn_path;              /* in the picture beside a document */
    Palette palette;
    bool heatmap;
    bool overlay, has_path_color; /* without one, an overlay chooses its own */
    const Look *look;
    MarkStyle mark_style;
    const char *title; /* may be NULL */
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

/* The one that was reached, if any was. */
static inline Cell report_goal(const Report *report)
{
    Path path = report->solution.path;
    return path.length ? path.cells[path.length - 1] : report->maze->goals[0];
}

/* A run of a book's puzzles that are presented alike. Its title is the presentation's. */
typedef struct {
    const Report *reports;
    size_t count;
    uint64_t first; /* the number of its first puzzle */
    const Presentation *presentation;
} Section;

typedef struct {
    const char *title; /* may be NULL */
    const Section *sections;
    size_t section_count;
    Nanos time_per_maze; /* the time for drawing each maze; NEVER for no limit */
    uint32_t preview;    /* as in a Presentation */
} Collection;
