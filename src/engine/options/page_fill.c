/*
 * The height shapes a seeded maze, so it comes from a rule in integers, which docs/seeds.md states,
 * and not from the page's real layout, which depends on fonts. It counts thousandths of a point.
 */
#include "engine/options/page_fill.h"

#include "draw/end_marks.h"
#include "engine/options/print_options.h"

#include <math.h>

/* In points: what is kept for the footer, for each caption, and between places. */
enum { FOR_FOOTER = 20, FOR_CAPTION = 24, FOR_GAP = 18 };

/* In hundredths of the maze's width: what an end takes above or below it. */
enum { FOR_ARROW = 9, FOR_ART = 24 };

static int64_t units_of(double points)
{
    return llround(points * 1000);
}

static int64_t share_for_end(const Params *params, ParamId art)
{
    Markers markers = (Markers)params_peek(params, PARAM_MARKERS).number;
    if (params_given(params, art))
        return FOR_ART;
    return markers == MARKERS_ARROWS || markers == MARKERS_WORDS ? FOR_ARROW : 0;
}

uint64_t page_fill_height(Params *params, Layout layout)
{
    PageStyle page = {0};
    print_options_take_sheet(params, &page);
    const PageGrid *grid =
        &page_grids[params_take_if(params, PARAM_PER_PAGE, params->scope == SCOPE_MAZES).number];
    int64_t across = units_of(page.paper.x) - 2 * units_of(page.margin) - units_of(page.gutter);
    int64_t down = units_of(page.paper.y) - 2 * units_of(page.margin) - units_of(FOR_FOOTER);
    unsigned columns = page_grid_columns(grid, across > down),
             rows = page_grid_slots(grid) / columns;
    across = (across + units_of(FOR_GAP)) / columns - units_of(FOR_GAP);
    down = (down + units_of(FOR_GAP)) / rows - units_of(FOR_GAP + FOR_CAPTION);
    down -= across *
            (share_for_end(params, PARAM_START_ART) + share_for_end(params, PARAM_GOAL_ART)) / 100;
    if (across <= 0 || down <= 0)
        return 1;
    /* The width is capped so that this cannot overflow; a wider maze is refused anyway. */
    uint64_t height = MIN(layout.width, MAX_GRID_SIZE) * (uint64_t)down * 1000 /
                      ((uint64_t)across * layout.shape->row_pitch);
    return MAX(height, 1);
}
