#include "draw/page_style.h"

#define BETWEEN_SLOTS 18.0

const Paper papers[] = {
    {"a4", {595.276, 841.89}},  {"letter", {612, 792}}, {"a3", {841.89, 1190.551}},
    {"a5", {419.528, 595.276}}, {"legal", {612, 1008}}, {0},
};

enum { ONE, TWO, FOUR, SIX, NINE };

const PageGrid page_grids[] = {
    [ONE] = {"1", 1, 1}, [TWO] = {"2", 1, 2},  [FOUR] = {"4", 2, 2},
    [SIX] = {"6", 2, 3}, [NINE] = {"9", 3, 3}, {0},
};

const char *const caption_names[] = {"full", "number", "none", NULL};

Box page_face(const PageStyle *style, unsigned page)
{
    double left = style->margin + (page % 2 ? style->gutter : 0),
           right = style->margin + (page % 2 ? 0 : style->gutter);
    return (Box){{left, style->margin}, {style->paper.x - right, style->paper.y - style->margin}};
}

Box page_slot(Box area, const PageGrid *grid, unsigned index)
{
    Vector size = {area.most.x - area.least.x, area.most.y - area.least.y};
    /* On a page that is wider than it is high, the grid is too. */
    unsigned columns = size.x > size.y ? grid->rows : grid->columns,
             rows = grid->rows * grid->columns / columns;
    unsigned column = index % columns, row = index / columns;
    double gap = MIN(BETWEEN_SLOTS, MIN(size.x, size.y) / 20);
    Vector pitch = {(size.x + gap) / columns, (size.y + gap) / rows};
    Vector corner = {area.least.x + column * pitch.x, area.least.y + row * pitch.y};
    return (Box){corner, {corner.x + pitch.x - gap, corner.y + pitch.y - gap}};
}

const PageGrid *page_usual_answer_grid(const PageStyle *style)
{
    return &page_grids[style->grid < &page_grids[SIX] ? SIX : NINE];
}
