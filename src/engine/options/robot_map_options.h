/* The parameters of a robot's map: those of ROS's YAML, and `units`. */
#pragma once

#include "engine/job.h"
#include "read/reading.h"

/* `options` already has its reader, if the query names one. */
bool robot_map_options_peek(Job *job, ReadOptions *options);

void robot_map_options_take_used(Params *params, const Provenance *input);

/* Its resolution is 0 unless a robot's map has been read, and points are in metres. */
WorldFrame robot_map_options_world(const Params *params);

/* Takes the first of the points that the parameter `name` has in metres. */
bool robot_map_options_place(Task *task, const char *name, Text *places, Vector *place);
