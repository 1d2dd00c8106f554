/*
 * From parameters to the options of a reply: whether the maze is solved, what is added to it, and
 * how it is written. That takes two steps, because some options depend on the kind of maze, and a
 * posted maze's kind is known only once it has been read.
 */
#pragma once

#include "engine/job.h"
#include "engine/options/path_options.h"

typedef struct {
    const Writer *writer;
    Presentation presentation;
    const Solver *solver; /* NULL for the default */
    bool shows_solution, stats, trace;
    bool needs_path; /* the solution, a trace or a route is shown */

    /* Set by report_options_fit. */
    bool to_tiles;     /* a maze of cells is turned into tiles before it is solved */
    Rule rule;         /* the moves on those tiles */
    uint32_t corridor; /* the tiles across a passage */
    PathOptions path_options;
} ReportOptions;

/* `shows_solution` is the default for `solution`. */
ReportOptions report_options_take(Job *job, const Writer *writer, bool shows_solution);

/* Takes and checks those that depend on the maze's kind and size. The maze need not exist yet. */
bool report_options_fit(Job *job, Layout layout, ReportOptions *options);
