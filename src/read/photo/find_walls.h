/* Which strokes of a picture are the maze's walls, and how much they look like a maze. */
#pragma once

#include "image/plane.h"
#include "read/photo/hints.h"

/* A score grows as this power of the picture's scale, so that wide corridors beat fine texture. */
#define SCORE_POWER 1.75

/* In corridors. A shorter stroke that stands alone may be a letter, an arrow or a dot. */
#define LONG_STROKE 5

/* More small round strokes than this are a dotted line, or coins to collect. */
#define MOST_DOTS 8

typedef struct {
    double score; /* 0 if nothing looks like a maze; comparable within one picture */
    Rect box;
    double corridor, wall; /* their usual widths, in pixels */
    double length;         /* of the corridors that are joined, in widths */
    double evenness;       /* the share of the corridors that have about that width */
    bool has_second_maze;  /* another maze of like size stands beside it */
    unsigned ink;          /* of a wall */
    Plane walls;           /* 1 on the maze's walls, but for short ones that stand alone */
} MazeWalls;

/*
 * A stroke is where `ink` reaches the threshold. `margin` is the blank that was added around the
 * picture. False only if the task has failed.
 */
bool find_walls(Task *task, Plane ink, uint32_t margin, unsigned threshold, const Hints *hints,
                MazeWalls *maze);
