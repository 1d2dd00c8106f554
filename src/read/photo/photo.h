/* Solves a picture of any maze by following its corridors, without looking for a grid. */
#pragma once

#include "grid/provenance.h"
#include "image/posted.h"
#include "read/photo/doubts.h"
#include "read/photo/hints.h"

typedef enum { WALLS_UNKNOWN, WALLS_DARK, WALLS_LIGHT } WallShade;

/*
 * Fills in the corridor, the ends and the route of a picture whose `image` is open. The hints are
 * in its pixels. Fails with ERROR_INVALID_MAZE if it shows no maze, and with ERROR_AMBIGUOUS_BODY
 * if the ends are unclear; ends that are not joined are no failure. The corridor is set whenever
 * there is a maze. It gives no warning: a caller that keeps the answer passes its doubts on.
 */
bool photo_solve(Task *task, const Hints *hints, WallShade shade, PostedPicture *picture,
                 Provenance *provenance, Doubts *doubts);
