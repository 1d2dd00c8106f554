/* From a recipe or a maze to a report. It changes no parameter, so threads may share those. */
#pragma once

#include "engine/options/report_options.h"
#include "generate/recipe.h"

typedef struct {
    Task *task; /* owns all that the report points to */
    Stopwatch *stopwatch;
    const ReportOptions *options; /* fitted to the maze */
} Pipeline;

/* Makes and solves the maze, and fills in the whole report. */
bool pipeline_generate(const Pipeline *pipeline, const Recipe *recipe, const Params *params,
                       Report *report);

/* Fills in the report's maze, solution, statistics and solver's trace. */
bool pipeline_solve(const Pipeline *pipeline, Maze *maze, Report *report);

/* Only the first step of that. The report has yet to be given its maze, and its query. */
Maze *pipeline_make(const Pipeline *pipeline, const Recipe *recipe, Report *report);
