/* Mazes for tests of the core, and plain references to judge them by. */
#pragma once

#include "generate/generator.h"
#include "generate/recipe.h"
#include "grid/shape.h"
#include "support/api.h"

#define HEART_MASK                                                                                 \
    " ##### ##### \n#############\n#### ### ####\n ########### \n   #######   \n     ###     \n"

/*
 * +---+---+---+
 * | S         |
 * +   +   +---+
 * |   |     G |
 * +---+---+---+
 */
#define FORKED_MAZE "{\"encoding\":\"passages\",\"grid\":[[5,7,2],[8,12,2]]}"

#define FOR_EACH_GENERATOR(generator)                                                              \
    for (const Generator *const *row_ = generators, *(generator) = NULL; ((generator) = *row_);    \
         row_++)

/*
 * Takes the shapes in turn as `index` rises, so that a loop over cases meets every row. It leaves
 * out the one with a mesh, whose cells take too long for such loops; see test_organic.c.
 */
const Shape *shape_in_turn(uint64_t index);
size_t shape_count(void);

/* Squares that take the general code everywhere, and none of the four-way shortcuts. */
const Shape *squares_by_table(void);

Recipe recipe_for(const char *algorithm, const Shape *shape, uint32_t width, uint32_t height,
                  uint64_t seed);

/* Asserts that it can be made. */
Maze make_maze(Task *task, Recipe recipe);

/* Random floor and walls, with the endpoints on floor. */
Maze random_tiles(Task *task, Random *random, Rule rule, uint32_t goal_count);

/* Whether the move is legal, judged from coordinates and, on tiles, from the rule's own words. */
bool reference_can_move(const Maze *maze, Point from, Point to);

/* The least cost from `origin` to each cell, or INFINITY, by relaxing until nothing changes. */
double *reference_costs(Task *task, const Maze *maze, Cell origin, double diagonal_cost);

bool is_spanning_tree(Task *task, const Maze *maze);

/* A task to end after each case of a long loop. */
Task scratch_task(void);
