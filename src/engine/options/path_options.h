/* What the parameters ask of a path, beyond its ends. They overrule a body. */
#pragma once

#include "engine/params/given_params.h"
#include "grid/maze.h"

typedef struct {
    Text via; /* for param_next_point; may be empty */
    bool has_radius;
    double radius;
} Demands;

/* `layout` is that of the grid that will be searched. */
Demands demands_take(Params *params, Layout layout);

/* On the maze as it was made or posted. A point that is not in it fails with `code`. */
bool demands_place_via(Task *task, const Demands *demands, ErrorCode code, Maze *maze);

/* On the maze that will be searched. */
bool demands_apply_radius(Task *task, const Demands *demands, Maze *maze);
