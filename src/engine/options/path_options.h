/* What the parameters ask of a path, beyond its ends. They overrule a body. */
#pragma once

#include "engine/params/given_params.h"
#include "grid/maze.h"

typedef struct {
    Text via; /* for param_next_point; may be empty */
    bool has_radius;
    double radius;
} PathOptions;

/* `layout` is that of the grid that will be searched. */
PathOptions path_options_take(Params *params, Layout layout);

/* On the maze as it was made or posted. A point that is not in it fails with `code`. */
bool path_options_place_via(Task *task, const PathOptions *path_options, ErrorCode code,
                            Maze *maze);

/* On the maze that will be searched. */
bool path_options_apply_radius(Task *task, const PathOptions *path_options, Maze *maze);
