/* From parameters to the options of a reader. */
#pragma once

#include "engine/job.h"
#include "read/reading.h"

/* The limits alone, as for a mask. */
ReadOptions read_options_for_limits(const Limits *limits);

bool read_options_take(Job *job, ReadOptions *options);

/* Once the maze has been read: takes the parameters that turned out to have an effect. */
void read_options_settle(Job *job, const Maze *maze, const Provenance *input);
