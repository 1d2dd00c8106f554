/* A word as a silhouette. The forms shape seeded mazes, so they never change. */
#pragma once

#include "grid/masks/mask.h"

#define MAX_LETTERS 24

/* Refuses what is not A to Z in either case, a digit or a space. The text must outlive the mask. */
bool letters_mask(Task *task, Text word, Mask *mask);
