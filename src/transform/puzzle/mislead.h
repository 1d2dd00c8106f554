/* The pass that makes a puzzle of a perfect maze, or hides a figure in its solution. */
#pragma once

#include "transform/transforms.h"

/* The most cells that the service takes, so as to finish within its default deadline. */
#define MAX_PUZZLE_CELLS 262144

bool mislead(const TransformContext *context);

/* About how many times longer that takes than carving and solving a plain maze of this size. */
uint64_t mislead_slowdown(const Transforms *transforms, uint64_t cells);
