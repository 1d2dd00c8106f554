#include "generate/generator.h"

extern const Generator generator_backtracker, generator_kruskal, generator_prim, generator_wilson,
    generator_aldous_broder, generator_eller, generator_hunt_and_kill, generator_growing_tree,
    generator_sidewinder, generator_binary_tree, generator_division, generator_random_fill,
    generator_cave, generator_dungeon, generator_puzzle;

const Generator *const generators[] = {
    &generator_backtracker,   &generator_kruskal,
    &generator_prim,          &generator_wilson,
    &generator_aldous_broder, &generator_eller,
    &generator_hunt_and_kill, &generator_growing_tree,
    &generator_sidewinder,    &generator_binary_tree,
    &generator_division,      &generator_random_fill,
    &generator_cave,          &generator_dungeon,
    &generator_puzzle,        NULL,
};
