/* `mazed solve map.yaml`: a robot's map is a YAML file, and the picture that it names. */
#pragma once

#include "cli/arguments.h"

/*
 * Adds the YAML's parameters to the arguments, but for those that they have. Returns the picture's
 * path, or NULL if the task fails.
 */
const char *map_file_take(Task *task, const char *file, Text yaml, Arguments *arguments);
