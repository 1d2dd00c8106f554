/* A word as a silhouette. The forms shape seeded mazes, so they never change. */
#pragma once

#include "grid/masks/mask.h"

/* Refuses a character that has no form; see letter_forms.c. */
bool letters_mask(Task *task, Text word, Mask *mask);
