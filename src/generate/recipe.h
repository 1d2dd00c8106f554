/* All that decides a maze. */
#pragma once

#include "generate/generator.h"
#include "grid/mask.h"
#include "grid/maze.h"

typedef enum { PLACE_DEFAULT, PLACE_POINT, PLACE_CENTER, PLACE_RANDOM, PLACE_FARTHEST } PlaceKind;

typedef struct {
    PlaceKind kind;
    Point point;
} Place;

typedef struct {
    const Generator *generator;
    const Shape *shape;
    uint32_t width, height; /* of the grid, which for random-fill includes the border */
    const Mask *mask;       /* may be NULL */
    uint64_t seed;
    unsigned bias, density, braid; /* percent */
    bool solvable;
    bool ranked; /* choose among candidates by `difficulty` */
    unsigned difficulty;
    Place start, goal;
    Rule rule; /* for a generator that makes tiles */
} Recipe;

/* The caller has checked the size, and that the generator fits the shape. */
bool recipe_make(Task *task, const Recipe *recipe, Trace *trace, Maze *maze);

/* The number of mazes that `difficulty` chooses among. */
uint32_t recipe_candidates(uint32_t grid_size);

/* The seed of the maze numbered `index` in a batch. */
uint64_t recipe_batch_seed(uint64_t seed, uint64_t index);
