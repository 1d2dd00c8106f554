/* Many questions of one maze, which is read and prepared once. */
#pragma once

#include "engine/job.h"
#include "read/formats/query_list.h"

/* `reading` is what the queries were found with. */
bool run_queries(Job *job, ReadOptions *reading, Queries *queries);
