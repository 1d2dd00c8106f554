/* What a generator is given and must do. docs/seeds.md states how each one spends its draws. */
#pragma once

#include "base/random.h"
#include "grid/trace.h"

/* The grid is connected and has every wall standing. The generator makes it a spanning tree. */
typedef struct {
    Task *task;
    Grid *grid;
    Random random;
    Trace *trace;
    unsigned bias, density; /* percent */
} Carving;

enum {
    GENERATOR_NEEDS_RECTANGLE = 1, /* square cells and no mask */
    GENERATOR_MAKES_TILES = 2,     /* sets wall tiles, as `density` says, instead of carving */
    GENERATOR_TAKES_BIAS = 4,
    GENERATOR_WANDERS = 8, /* a random walk, which is slow on narrow grids */
};

typedef struct {
    const char *name, *alias;
    bool (*carve)(Carving *carving);
    unsigned traits;
    const char *summary;
} Generator;

/* Ends with a row that has no name; the first is the default. */
extern const Generator generators[];

bool generator_fits(const Generator *generator, const Shape *shape, bool masked);

bool carve_backtracker(Carving *carving);
bool carve_kruskal(Carving *carving);
bool carve_prim(Carving *carving);
bool carve_wilson(Carving *carving);
bool carve_aldous_broder(Carving *carving);
bool carve_eller(Carving *carving);
bool carve_hunt_and_kill(Carving *carving);
bool carve_growing_tree(Carving *carving);
bool carve_sidewinder(Carving *carving);
bool carve_binary_tree(Carving *carving);
bool carve_division(Carving *carving);
bool carve_random_fill(Carving *carving);
