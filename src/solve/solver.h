/* The table of solvers, and solving a maze with one of them. */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

typedef enum { OUTCOME_NO_PATH, OUTCOME_SOLVED, OUTCOME_GAVE_UP } Outcome;
typedef enum { FINDS_ANY_PATH, FINDS_FEWEST_STEPS, FINDS_LEAST_COST } Guarantee;

typedef struct Search Search;

typedef struct {
    const char *name;
    bool (*run)(Search *search);
    Guarantee guarantee;
    const char *summary;
    bool (*suits)(const Maze *maze); /* NULL if it suits all */
} Solver;

typedef struct {
    const Solver *solver;
    Outcome outcome;
    bool shortest; /* the solver guarantees the least cost under the maze's rule */
    Path path;
    double cost;
    uint64_t work; /* about how many cells the search took up; only the usual solvers count it */
} Solution;

extern const char *const outcome_names[];

/* Ends with a row that has no name. */
extern const Solver solvers[];

/* The name must be in the table. */
const Solver *solver_named(const char *name);

/* The quickest one that is shortest under the maze's rule. */
const Solver *solver_usual(const Maze *maze);

/* A NULL solver means the usual one. */
bool solve(Task *task, const Maze *maze, const Solver *solver, Trace *trace, Solution *solution);

/* Ignores locks and `via`. Also false if the task fails. */
bool solve_has_path(Task *task, const Maze *maze);
