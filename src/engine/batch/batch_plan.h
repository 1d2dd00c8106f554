/*
 * What a batch is to make, worked out and checked before any maze is.
 *
 * A batch is a list of runs. A posted plan has a run for each of its sections, and a batch that is
 * asked for by parameters alone has one. A run takes each parameter from its section, or else from
 * the request's query, or else from the top level of the plan. A range or a list gives each of its
 * mazes a value of its own, so such a run "varies", and has new settings for each maze.
 */
#pragma once

#include "engine/batch/filter.h"
#include "engine/options/report_options.h"
#include "generate/recipe.h"

/* All that decides one maze and how it is written, but for its seed. */
typedef struct {
    Params params;
    Recipe recipe;
    ReportOptions options;
} MazeSettings;

/* A maze that is made once in advance, since it is among the likeliest of its run to fail. */
typedef struct {
    const Shape *shape; /* of which it is the largest; NULL for the last of the run */
    uint64_t index, size;
} TrialMaze;

enum { MOST_TRIALS = 8 };

/* A section of a plan, or all of a batch that has none. */
typedef struct {
    const char *name;            /* for messages; NULL without a plan */
    size_t section;              /* from 1 */
    Params params;               /* its own and those that it inherits */
    const Mask *mask;            /* may be NULL */
    const PlacedImage *backdrop; /* may be NULL */
    uint64_t first, count;       /* its place among the batch's mazes */
    uint64_t offset;             /* the results that it leaves out first */
    uint64_t offsets;            /* the sum of its offset and those of the runs before it */
    uint64_t number;             /* of its first puzzle */
    uint64_t seed;
    bool has_own_seed; /* so its mazes count from 0 in that seed's series */
    bool varies;
    Filter filter;
    MazeSettings settings; /* of its first maze, and of all unless it varies */
    TrialMaze trials[MOST_TRIALS];
    size_t trial_count;
} Run;

typedef struct {
    const Limits *limits;
    const BatchWriter *writer;
    BookStyle book;
    uint32_t preview; /* the one page of a book that is wanted; 0 for all */
    uint64_t seed, count;
    Run *runs;
    size_t run_count;
    bool has_unique, is_filtered;
    bool may_repeat; /* its mazes are so small that some are likely to be the same */
} BatchPlan;

/* From the job's parameters, and its body if it has one. All of it belongs to `task`. */
bool batch_plan_create(Task *task, const Job *job, BatchPlan *plan);

/* The settings for result `index` of a run, counted from the first that its offset leaves out. */
bool batch_plan_settings(Task *task, const BatchPlan *plan, const Run *run, uint64_t index,
                         MazeSettings *settings);

/* If the task's error lies in a posted plan, rewords it to name the section. Returns false. */
bool batch_plan_blame(Task *task, const Run *run);
