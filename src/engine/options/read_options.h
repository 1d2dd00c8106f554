/* From parameters to the options of a reader. */
#pragma once

#include "engine/job.h"
#include "read/reading.h"

/* Options with nothing in them but the limits, as for reading a mask. */
ReadOptions read_options_for_limits(const Limits *limits);

/* Only if the body is a PDF. */
void read_options_take_page(Job *job, ReadOptions *options);

/* Parameters such as `wall` are only peeked at, since their effect depends on what the body is. */
bool read_options_take(Job *job, ReadOptions *options);

/* Once the maze has been read: takes the parameters that had an effect, and ends that phase. */
void read_options_take_used(Job *job, const Maze *maze, const Provenance *input);
