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

/* Letters can still be read at three fifths of their own width. */
static uint64_t least_side(const Recipe *recipe)
{
    uint64_t width = 0, height = 0;
    if (!recipe->mask.lettering)
        return 3;
    mask_fit(&recipe->mask, recipe->layout.shape, &width, &height);
    return recipe->transforms.reveals ? width : 3 * width / 5 + 2;
}

void age_choose_size(const Params *params, Recipe *recipe)
{
    Layout *layout = &recipe->layout;
    const Mask *mask = recipe_has_mask(recipe) ? &recipe->mask : &sheet;
    uint64_t cells = cells_for(&ages[params_peek(params, PARAM_AGE).number], recipe);
    bool has_rings = layout_can(*layout, GRID_HAS_RINGS), has_height = layout->height;
    bool is_sized = layout->width || has_height;
    if (is_sized)
        mask_fit(mask, layout->shape, &layout->width, &layout->height);
    for (uint64_t side = least_side(recipe); !is_sized; side++) {
        layout->width = has_rings ? 1 : side;
        layout->height = has_rings ? side : 0;
        mask_fit(mask, layout->shape, &layout->width, &layout->height);
        is_sized = layout_size(*layout) >= cells && !(layout_cannot_wrap(*layout) & WRAP_X);
    }
    if (!has_height)
        layout->height = layout_height_to_wrap(*layout, layout->height);
}
