/* Answers a list of queries of one maze, in rounds. */
#pragma once

#include "engine/job.h"
#include "engine/options/report_options.h"
#include "read/formats/query_list.h"

typedef struct {
    Buffer list; /* of JSON, for arrays_close */
    size_t count;
} QueryResults;

/*
 * `world` is NULL unless the queries are in metres. If the job fails, the count is of those done.
 */
bool query_rounds_run(Job *job, Queries *queries, const Maze *maze, const ReportOptions *options,
                      const WorldFrame *world, QueryResults *results);
