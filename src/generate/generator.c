#include "generate/generator.h"

const Generator generators[] = {
    {"backtracker", "dfs", carve_backtracker, 0,
     "Long, winding corridors with few dead ends, and a long solution."},
    {"kruskal", NULL, carve_kruskal, 0,
     "An even texture of short branches that favours no direction."},
    {"prim", NULL, carve_prim, 0,
     "Grows outward from one cell: many short dead ends and a direct solution."},
    {"wilson", NULL, carve_wilson, GENERATOR_WANDERS,
     "Every possible maze is equally likely; the quicker of the two unbiased algorithms."},
    {"aldous-broder", NULL, carve_aldous_broder, GENERATOR_WANDERS,
     "Every possible maze is equally likely; a plain random walk, and slow."},
    {"eller", NULL, carve_eller, GENERATOR_NEEDS_RECTANGLE,
     "Made a row at a time, with a texture close to Kruskal's."},
    {"hunt-and-kill", NULL, carve_hunt_and_kill, 0,
     "Winding corridors and the fewest dead ends, with a shorter solution than the backtracker."},
    {"growing-tree", NULL, carve_growing_tree, GENERATOR_TAKES_BIAS,
     "Anything from short branches (bias=0) to winding corridors (bias=100)."},
    {"sidewinder", NULL, carve_sidewinder, GENERATOR_NEEDS_RECTANGLE,
     "One corridor along the top; easy to solve from the bottom up."},
    {"binary-tree", NULL, carve_binary_tree, GENERATOR_NEEDS_RECTANGLE,
     "The simplest: corridors along the top and the left, and a strong diagonal grain."},
    {"division", NULL, carve_division, GENERATOR_NEEDS_RECTANGLE,
     "Rooms within rooms, parted by long straight walls with one door each."},
    {"random-fill", NULL, carve_random_fill, GENERATOR_NEEDS_RECTANGLE | GENERATOR_MAKES_TILES,
     "Scattered wall tiles rather than corridors; there may be no path."},
    {0},
};

bool generator_fits(const Generator *generator, const Shape *shape, bool masked)
{
    return !(generator->traits & GENERATOR_NEEDS_RECTANGLE) || (shape == &shape_square && !masked);
}
