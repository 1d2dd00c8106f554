#include "draw/page_style.h"

const Paper papers[] = {
    {"a4", {595.276, 841.89}},  {"letter", {612, 792}}, {"a3", {841.89, 1190.551}},
    {"a5", {419.528, 595.276}}, {"legal", {612, 1008}}, {0},
};

const PageGrid page_grids[] = {
    {"1", 1, 1}, {"2", 1, 2}, {"4", 2, 2}, {"6", 2, 3}, {"9", 3, 3}, {0},
};

const char *const caption_names[] = {"full", "number", "none", NULL};

Box page_within_margins(const PageStyle *style, unsigned page)
{
    double left = style->margin + (page % 2 ? style->gutter : 0),
           right = style->margin + (page % 2 ? 0 : style->gutter);
    return (Box){{left, style->margin}, {style->paper.x - right, style->paper.y - style->margin}};
}
