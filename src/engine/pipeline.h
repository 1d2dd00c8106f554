/*
 * The steps from a recipe, or from a maze that was read, to a report that a writer can show: make,
 * measure, turn into tiles if asked, and solve. No step changes a parameter, so the threads of a
 * batch can share them.
 */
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

/* Only makes the maze. The report then needs pipeline_solve, and its query. */
Maze *pipeline_make(const Pipeline *pipeline, const Recipe *recipe, Report *report);
