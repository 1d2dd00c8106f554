/* What there is to say about a maze, how it should look, and the formats that can say it. */
#pragma once

#include "analyze/stats.h"
#include "draw/palette.h"
#include "grid/provenance.h"
#include "solve/solver.h"

typedef struct {
    const Maze *maze;
    Solution solution;
    bool shows_solution;
    const Stats *stats;   /* may be NULL */
    const Trace *solving; /* may be NULL */

    /* A generated maze has these, */
    const char *algorithm, *query;
    uint64_t seed;
    const Trace *carving; /* may be NULL */
    const Grid *carved;   /* what `carving` refers to: the cells, if the maze is their tiles */

    /* and a posted one has this. */
    Provenance input;
} Report;

typedef struct TextStyle TextStyle;

typedef struct {
    bool graph, shows_grid;

    const TextStyle *style;
    Text wall_char, floor_char, path_char; /* empty for the style's own */

    uint32_t cell, wall_width; /* pixels; 0 to suit the size */
    Palette palette;
    bool heatmap;
    uint64_t max_pixels;

    bool letter_paper;
    unsigned per_page;
} Look;

enum {
    WRITER_IS_DOCUMENT = 1,
    WRITER_IS_TEXT = 2,
    WRITER_IS_PICTURE = 4,
    WRITER_HAS_PAGES = 8,
    WRITER_NEEDS_SQUARES = 16,

};

typedef struct {
    const char *name, *media_type;
    bool (*write)(Task *task, const Report *report, const Look *look, Buffer *out);
    unsigned traits;
    uint32_t max_cells; /* 0 for no limit of its own */
    const char *summary;
} Writer;

/* Ends with a row that has no name; the first is the default. */
extern const Writer writers[];

extern const char *const outcome_names[];

static inline Path report_shown_path(const Report *report)
{
    return report->shows_solution ? report->solution.path : (Path){0};
}

bool write_document(Task *task, const Report *report, const Look *look, Buffer *out);
bool write_text(Task *task, const Report *report, const Look *look, Buffer *out);
bool write_svg(Task *task, const Report *report, const Look *look, Buffer *out);
bool write_png(Task *task, const Report *report, const Look *look, Buffer *out);
bool write_pdf(Task *task, const Report *report, const Look *look, Buffer *out);
bool write_tiled(Task *task, const Report *report, const Look *look, Buffer *out);
