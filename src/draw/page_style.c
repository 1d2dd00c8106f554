#include "draw/page_style.h"

#include "draw/geometry.h"

/* A sheet is turned only if its content becomes this many times as large. */
#define WORTH_TURNING 1.12

const Paper papers[] = {
    {"a4", {595.276, 841.89}},  {"letter", {612, 792}}, {"a3", {841.89, 1190.551}},
    {"a5", {419.528, 595.276}}, {"legal", {612, 1008}}, {0},
};

const PageGrid page_grids[] = {
    {"1", 1, 1}, {"2", 1, 2}, {"4", 2, 2}, {"6", 2, 3}, {"9", 3, 3}, {0},
};

const char *const caption_names[] = {"full", "number", "none", NULL};
const char *const orientation_names[] = {"portrait", "landscape", "auto", NULL};
const char *const part_names[] = {"interior", "cover", NULL};

Vector page_untrimmed(const PageStyle *style)
{
    return (Vector){style->paper.x + style->bleed, style->paper.y + 2 * style->bleed};
}

Box page_trimmed(const PageStyle *style, unsigned page)
{
    Vector corner = {page % 2 ? 0 : style->bleed, style->bleed};
    return (Box){corner, vector_step(corner, style->paper, 1)};
}

Box page_within_margins(const PageStyle *style, unsigned page)
{
    Box box = box_grown(page_trimmed(style, page), -style->margin);
    box.least.x += page % 2 ? style->gutter : 0;
    box.most.x -= page % 2 ? 0 : style->gutter;
    return box;
}

/* 0 if the margins leave too little. */
static double scale_on(const PageStyle *style, Vector content)
{
    Vector area = box_size(page_within_margins(style, 1));
    unsigned columns = page_grid_columns(style->grid, area.x > area.y);
    unsigned rows = page_grid_slots(style->grid) / columns;
    if (fmin(area.x, area.y) < SMALLEST_WITHIN_MARGINS)
        return 0;
    return fmin(area.x / columns / content.x, area.y / rows / content.y);
}

PageStyle page_oriented(PageStyle style, Vector content)
{
    PageStyle turned = style;
    turned.paper = (Vector){style.paper.y, style.paper.x};
    bool gains = scale_on(&turned, content) > WORTH_TURNING * scale_on(&style, content);
    return style.may_turn && gains ? turned : style;
}
