#include "engine/options/age.h"

#include "engine/params/ages.h"

/* The fewest cells in a rectangle that can show a silhouette, and a figure in a solution. */
enum { FEWEST_FOR_SILHOUETTE = 100, FEWEST_FOR_FIGURE = 400 };

/* Stands in for a mask, to give a maze the proportions of an upright sheet. */
static const Mask sheet = {.width = 3, .height = 4};

bool age_imply(Params *params)
{
    if (!params_given(params, PARAM_AGE))
        return true;
    const Age *age = &ages[params_number(params, PARAM_AGE)];
    return params_imply(params, TEXT("algorithm"), "puzzle") &&
           params_imply(params, TEXT("difficulty"), age->difficulty) &&
           params_imply(params, TEXT("look"), age->look);
}

static uint64_t cells_for(const Age *age, const Recipe *recipe)
{
    if (recipe->transforms.reveals)
        return MAX(age->cells, FEWEST_FOR_FIGURE);
    /* A silhouette fills about two thirds of its rectangle. */
    return recipe->layout.masked ? MAX(age->cells * 3 / 2, FEWEST_FOR_SILHOUETTE) : age->cells;
}

void age_choose_size(const Params *params, Recipe *recipe)
{
    Layout *layout = &recipe->layout;
    const Mask *mask = recipe_has_mask(recipe) ? &recipe->mask : &sheet;
    /* Letters can be read only at a size of their own. */
    if (layout->width || layout->height || mask->reads_across) {
        mask_fit(mask, layout->shape, &layout->width, &layout->height);
        return;
    }
    uint64_t cells = cells_for(&ages[params_peek(params, PARAM_AGE).number], recipe);
    bool has_rings = layout_can(*layout, GRID_HAS_RINGS);
    for (uint64_t side = 3; !layout->width || layout_size(*layout) < cells; side++) {
        layout->width = has_rings ? 1 : side;
        layout->height = has_rings ? side : 0;
        mask_fit(mask, layout->shape, &layout->width, &layout->height);
    }
}
