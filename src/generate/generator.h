/* What a generator is given and must do. docs/seeds.md states how each one spends its draws. */
#pragma once

#include "transform/transforms.h"

#define MAX_GENERATOR_OPTIONS 4

/*
 * A generator of passages is given a connected grid with every wall standing, and opens a spanning
 * tree in it.
 *
 * A generator of tiles is given a grid that has floor wherever floor is allowed. It sets the real
 * floor, calls tiles_connect with the grid's rule, and places the ends.
 */
typedef struct {
    Task *task;
    Grid *grid;
    Random random;
    Trace *trace;
    const unsigned *options; /* the values of the generator's `options`, in their order */

    /* Only generators of tiles use these, since their walls depend on where the ends are. */
    const TransformContext *context;
    bool needs_path;
} Carving;

#define MAX_OPTION_COUNT 10000000

/* The value of an OPTION_SPAN: a range such as 3..9, packed into one number. */
#define MAX_SPAN 1000
#define SPAN(least, most) ((least) << 16 | (most))
#define SPAN_LEAST(span) ((span) >> 16)
#define SPAN_MOST(span) ((span)&0xFFFF)

/* A parameter that only some generators have. Generators may share one by its name. */
typedef struct {
    const char *name;
    enum { OPTION_PERCENT, OPTION_BOOLEAN, OPTION_COUNT, OPTION_SPAN } kind;
    unsigned fallback;
    const char *summary;
} GeneratorOption;

/* What differs for a generator that makes tiles rather than passages. */
typedef struct {
    uint32_t border; /* tiles added on each side of the size that was asked for */
    Rule rule;       /* the default */
    bool takes_braid, takes_corridor;
} TileTraits;

typedef struct {
    const char *name, *alias, *summary;
    /* Returns false only if the task has failed. */
    bool (*carve)(Carving *carving);
    unsigned needs;      /* abilities of the grid that was asked for */
    bool is_random_walk; /* and so slow on narrow grids */
    bool misleads;       /* its maze goes on to the pass of that name */
    /*
     * How varied its square mazes are: the bits of entropy for each inner corner of the grid,
     * estimated by counting repeats among small mazes. 0 if that is not known.
     */
    double entropy_per_corner;
    const TileTraits *tiles;                            /* NULL for passages */
    GeneratorOption options[MAX_GENERATOR_OPTIONS + 1]; /* up to the first without a name */
} Generator;

/* Ends with NULL; the first is the default. */
extern const Generator *const generators[];

static inline bool generator_fits(const Generator *generator, Layout layout)
{
    return layout_can(layout, generator->needs);
}
