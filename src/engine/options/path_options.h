/* The parameters that constrain a path: `via` and `radius`. They overrule a posted maze's own. */
#pragma once

#include "engine/params/given_params.h"
#include "grid/maze.h"

typedef struct {
    Text via; /* a list to read with param_next_point; may be empty */
    bool has_radius;
    double radius;
    WorldFrame world; /* has a resolution if the two are in metres */
} PathOptions;

/* `layout` is that of the grid that will be searched. */
PathOptions path_options_take(Params *params, Layout layout);

/* Call it before cells are turned into tiles. A point that is not in the maze fails with `code`. */
bool path_options_place_via(Task *task, const PathOptions *path_options, ErrorCode code,
                            Maze *maze);

/* Call it on the maze that will be searched, after any turning into tiles. */
bool path_options_apply_radius(Task *task, const PathOptions *path_options, Maze *maze);
