/* Kinds of maze, such as levels and weave: what each needs, and which go together. */
#pragma once

#include "engine/params/given_params.h"
#include "generate/recipe.h"

typedef struct {
    const char *name; /* of its parameter */
    ParamId param;
    unsigned needs; /* the GRID_ abilities that the shape must have */
    /* Enters the parameter's value in the recipe. */
    bool (*apply)(Task *task, Value value, Recipe *recipe);
    Value example;       /* turns it on, so that the catalog can find what it works with */
    uint64_t excludes;   /* a bit for the ParamId of each earlier kind that it does not go with */
    bool suits_tiles;    /* a generator of tiles may have it too */
    bool spoils_puzzles; /* it leaves no solution to mislead from */
} Kind;

/* Ends with a row that has no name. */
extern const Kind kinds[];

/* Whether the generator may have it, on a grid that suits both. */
bool kind_suits(const Kind *kind, const Generator *generator);

bool kinds_combine(const Kind *a, const Kind *b);

/* Enters each kind that is asked for in the recipe, or fails if it does not suit the rest. */
bool kinds_take(Task *task, Params *params, Recipe *recipe);

/* Once the recipe has its size: refuses one that is too small for its kinds. */
bool kinds_check_size(Task *task, const Recipe *recipe);
