#include "draw/page.h"

const Paper papers[] = {{"a4", {595.276, 841.89}}, {"letter", {612, 792}}, {0}};

enum { ONE, TWO, FOUR, SIX, NINE };

const PageGrid page_grids[] = {
    [ONE] = {"1", 1, 1, &page_grids[SIX]},   [TWO] = {"2", 1, 2, &page_grids[SIX]},
    [FOUR] = {"4", 2, 2, &page_grids[SIX]},  [SIX] = {"6", 2, 3, &page_grids[NINE]},
    [NINE] = {"9", 3, 3, &page_grids[NINE]}, {0},
};
