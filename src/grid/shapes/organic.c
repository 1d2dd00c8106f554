/* Cells that follow no rule, so that each grid has a mesh of its own. organic/ lays them out. */
#include "grid/shape.h"

const Shape shape_organic = {
    .name = "organic",
    .summary =
        HELP("Irregular cells with curved walls, which fill any silhouette to its true edge."),
    .abilities = GRID_HAS_THIN_WALLS | GRID_HAS_MESH | GRID_TAKES_MASK,
    .direction_count = 8,
    .directions = {"north", "northeast", "east", "southeast", "south", "southwest", "west",
                   "northwest"},
    .clockwise = {0, 1, 2, 3, 4, 5, 6, 7},
    .row_pitch = 1000,
    .narrowest = 500,
    .most_cells = 360000,
};
