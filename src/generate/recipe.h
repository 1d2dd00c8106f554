/* A recipe is all that decides a maze: the same recipe always makes the same one. */
#pragma once

#include "generate/generator.h"
#include "grid/masks/mask.h"

typedef struct {
    const Generator *generator;
    unsigned options[MAX_GENERATOR_OPTIONS];
    Layout layout; /* as it was asked for */
    Mask mask;     /* if the layout is masked, or the solution reveals it */
    uint64_t seed;
    Transforms transforms;
    Rule rule;   /* for a generator that makes tiles */
    bool ranked; /* choose among candidates by the transforms' difficulty */
    bool is_chunk;
    int64_t chunk_x, chunk_y;
} Recipe;

static inline bool recipe_has_mask(const Recipe *recipe)
{
    return recipe->layout.masked || recipe->transforms.reveals;
}

/* About how long it takes to make, as the cells of a plain maze that would take as long. */
uint64_t recipe_work(const Recipe *recipe);

/* The layout of the grid that will be made, which differs where the generator makes tiles. */
Layout recipe_layout(const Recipe *recipe);

/* The layout that the generator is given, which it has to fit. */
Layout recipe_carved_layout(const Recipe *recipe);

/* The caller has checked the size, and that the generator and the kinds fit the layout. */
bool recipe_make(Task *task, const Recipe *recipe, Trace *trace, Maze *maze);

/* Fails as recipe_make would before it carves: for a misplaced end, an empty mask and the like. */
bool recipe_check(Task *task, const Recipe *recipe);
