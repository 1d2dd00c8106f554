/* From parameters to what is solved, what is added, and how it is written. */
#pragma once

#include "engine/job.h"
#include "engine/options/path_options.h"

typedef struct {
    const Writer *writer;
    Presentation presentation;
    const Solver *solver; /* NULL for the default */
    bool shows_solution, stats, trace;
    bool needs_path; /* for anything that is shown */

    /* Settled by report_options_fit. */
    bool to_tiles; /* a maze of cells is solved and shown as its tiles, */
    Rule rule;     /* under this rule */
    uint32_t corridor;
    PathOptions path_options;
} ReportOptions;

/* `shows_solution` is the default for `solution`. */
ReportOptions report_options_take(Job *job, const Writer *writer, bool shows_solution);

/* Checks the options against the kind and size of the maze, which need not exist yet. */
bool report_options_fit(Job *job, Layout layout, ReportOptions *options);
