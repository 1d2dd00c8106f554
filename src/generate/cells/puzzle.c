/*
 * The work is done by a pass, transform/puzzle/mislead.c, since it must come after weaving. That
 * begins from Kruskal's maze, whose many short branches give it the most to choose from.
 */
#include "generate/generator.h"

extern const Generator generator_kruskal;

static bool generate(Carving *carving)
{
    return generator_kruskal.carve(carving);
}

const Generator generator_puzzle = {
    .name = "puzzle",
    .summary =
        HELP("Built to mislead a person: long wrong ways that head for the goal, from either end."),
    .carve = generate,
    .misleads = true,
};
