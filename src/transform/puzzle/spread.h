/* The first step of making a puzzle: the solution is led through every part of the maze. */
#pragma once

#include "transform/puzzle/tree.h"

bool spread_solution(Task *task, const Tree *tree, Random *random);
