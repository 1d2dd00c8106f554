#include "engine/options/recipe_options.h"

#include "engine/options/age.h"
#include "engine/options/kinds.h"
#include "engine/options/page_fill.h"
#include "engine/options/shared_options.h"
#include "generate/generator.h"
#include "grid/shape.h"
#include "transform/puzzle/mislead.h"

#include <unistd.h>

#define DEFAULT_RINGS 10
#define DEFAULT_PUZZLE_DIFFICULTY 50

uint64_t seed_take(Params *params)
{
    if (params_given(params, PARAM_SEED))
        return params_take(params, PARAM_SEED).number;
    uint64_t noise = 0;
    if (getentropy(&noise, sizeof noise) != 0)
        task_report(params->given.task, FACTS(ERROR_INVALID_PARAMETER, .parameter = "seed"),
                    "This system gives no random numbers, so a seed is needed.");
    return noise % SHORT_SEED_BOUND;
}

/* For a message: the parameter that keeps the grid from being a full rectangle of squares. */
static const char *obstacle_in(Task *task, const Recipe *recipe)
{
    Layout layout = recipe->layout;
    if (layout.masked && (recipe->generator->needs & GRID_HAS_FULL_ROWS))
        return recipe->mask.parameter ? recipe->mask.parameter : "a mask";
    if (!shape_can(layout.shape, GRID_HAS_FULL_ROWS)) {
        const char *shape = task_format(task, "shape=%s", layout.shape->name);
        return shape ? shape : "";
    }
    if (recipe->transforms.room)
        return "inner";
    return layout.wrap ? "wrap" : "levels";
}

static bool check_generator_fits(Task *task, const Recipe *recipe)
{
    Layout layout = recipe->layout;
    if (layout.masked && !layout_can(layout, GRID_TAKES_MASK))
        return task_fail_with(
            task,
            FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "shape",
                  .reason = "shape_takes_no_mask", .value = layout.shape->name),
            "shape=%s has an outline of its own, and takes no mask. Choose another shape.",
            layout.shape->name);
    layout = recipe_carved_layout(recipe);
    if (generator_fits(recipe->generator, layout))
        return true;
    Buffer fitting = {.task = task};
    for (const Generator *const *other = generators; *other; other++)
        if (generator_fits(*other, layout) &&
            (layout.masked == recipe->layout.masked || !(*other)->tiles))
            buffer_printf(&fitting, "%s%s", fitting.size ? ", " : "", (*other)->name);
    return task_fail_with(
        task,
        FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "algorithm",
              .reason = "algorithm_needs_squares", .value = recipe->generator->name),
        "algorithm=%s needs %s squares. With %s, use one of: %s.", recipe->generator->name,
        recipe->generator->needs & GRID_HAS_FULL_ROWS ? "a full rectangle of" : "a grid of",
        obstacle_in(task, recipe), buffer_string(&fitting));
}

/* The width or the height. 0 if it is not given and something else decides. */
static uint64_t take_side(Params *params, ParamId id, bool follows)
{
    return follows && !params_given(params, id) ? 0 : params_take(params, id).number;
}

static bool take_size(Task *task, Params *params, Recipe *recipe)
{
    Layout *layout = &recipe->layout;
    bool sized = params_given(params, PARAM_SIZE), has_age = params_given(params, PARAM_AGE);
    bool has_rings = layout_can(*layout, GRID_HAS_RINGS);
    Value size = params_take(params, PARAM_SIZE);
    if (sized && (params_given(params, PARAM_W) || params_given(params, PARAM_H)))
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "size",
                             "Give either size, or w and h, but not both.");
    if (has_rings && (sized || !has_age)) {
        layout->width = 1;
        layout->height = sized ? size.number : DEFAULT_RINGS;
        return !size.height ||
               task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "size",
                             "For shape=%s, size is one number: the rings.", layout->shape->name);
    }
    if (sized) {
        layout->width = size.number;
        layout->height = size.height ? size.height : size.number;
        return true;
    }
    if (!has_rings) {
        layout->width = take_side(params, PARAM_W, has_age || recipe_has_mask(recipe));
        layout->height = take_side(params, PARAM_H, has_age || recipe_has_mask(recipe));
    }
    if (has_age)
        age_choose_size(params, recipe);
    else if (recipe_has_mask(recipe))
        mask_fit(&recipe->mask, layout->shape, &layout->width, &layout->height);
    return true;
}

/* `fill` chooses the height, unless that is given, or a mask, rings or levels decide it. */
static void fill_page(Params *params, Recipe *recipe)
{
    Layout *layout = &recipe->layout;
    if (!params_peek(params, PARAM_FILL).number || params_given(params, PARAM_H) ||
        params_peek(params, PARAM_SIZE).height || recipe_has_mask(recipe) || layout->levels > 1 ||
        layout_can(*layout, GRID_HAS_RINGS))
        return;
    params_take(params, PARAM_FILL);
    layout->height = layout_height_to_wrap(*layout, page_fill_height(params, *layout));
}

static bool check_size(const Job *job, const Recipe *recipe)
{
    Layout asked = recipe->layout;
    uint32_t limit = job->limits->max_cells;
    const char *blamed = asked.width >= asked.height ? "w" : "h";
    if (params_given(&job->params, PARAM_SIZE))
        blamed = "size";
    uint32_t most = asked.shape->most_cells;
    if (most && most < limit && layout_size(asked) > most)
        return task_fail_with(job->task,
                              FACTS(ERROR_LIMIT_EXCEEDED, .parameter = blamed,
                                    .reason = "too_many_cells", .limit = most),
                              "The maze is too large: for shape=%s, w times h may be at most %u.",
                              asked.shape->name, most);
    if (layout_size(asked) > limit || layout_size(recipe_layout(recipe)) > limit)
        return task_fail_with(job->task,
                              FACTS(ERROR_LIMIT_EXCEEDED, .remedy = REMEDY_RAISE_MAX_CELLS,
                                    .parameter = blamed, .reason = "too_many_cells",
                                    .limit = limit),
                              "The maze is too large: the limit is %u cells or tiles in a grid%s.",
                              limit, asked.levels > 1 ? ", all its levels together" : "");
    if (recipe->transforms.misleads && job->limits->has_quotas &&
        layout_size(asked) > MAX_PUZZLE_CELLS)
        return task_fail_with(
            job->task,
            FACTS(ERROR_LIMIT_EXCEEDED, .parameter = blamed, .reason = "too_many_cells",
                  .limit = MAX_PUZZLE_CELLS),
            "The maze is too large: the limit for a puzzle or a hidden figure is %d cells.",
            MAX_PUZZLE_CELLS);
    uint32_t longest = asked.shape->longest_column;
    if (longest && asked.width == 1 && asked.height > longest && !asked.masked)
        return task_fail_with(
            job->task,
            FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "w", .reason = "column_falls_apart",
                  .limit = longest),
            "A single column of %ss falls apart after %u rows. Make w at least 2.",
            asked.shape->name, longest);
    return true;
}

bool recipe_take(Job *job, const Mask *mask, Recipe *recipe)
{
    Params *params = &job->params;
    const Generator *generator = generators[params_number(params, PARAM_ALGORITHM)];
    *recipe = (Recipe){
        .generator = generator,
        .layout = {shapes[params_number(params, PARAM_SHAPE)], .masked = mask != NULL},
        .mask = mask ? *mask : (Mask){0},
        .transforms.misleads = generator->misleads,
    };
    recipe->seed = seed_take(params);
    bool has_difficulty = params_given(params, PARAM_DIFFICULTY);
    recipe->transforms.difficulty =
        has_difficulty ? params_number(params, PARAM_DIFFICULTY) : DEFAULT_PUZZLE_DIFFICULTY;
    recipe->transforms.start = place_take(params, PARAM_START);
    recipe->transforms.goal = place_take(params, PARAM_GOAL);
    for (size_t i = 0; generator->options[i].name; i++)
        recipe->options[i] =
            params_take_option(params, generator->options[i].name, generator->options[i].fallback);
    if (generator->tiles && generator->tiles->takes_corridor)
        recipe->transforms.corridor = params_number(params, PARAM_CORRIDOR);
    if (generator->tiles)
        recipe->rule = rule_take(params, generator->tiles->rule);
    if (!kinds_take(job->task, params, recipe))
        return false;
    recipe->ranked = has_difficulty && !recipe->transforms.misleads;
    /* A loop would spoil a labyrinth, and cut across a hidden figure. */
    if (generator->tiles ? generator->tiles->takes_braid
                         : !recipe->transforms.unicursal && !recipe->transforms.reveals)
        recipe->transforms.braid = params_number(params, PARAM_BRAID);
    if (!check_generator_fits(job->task, recipe) || !take_size(job->task, params, recipe))
        return false;
    fill_page(params, recipe);
    return check_size(job, recipe) && kinds_check_size(job->task, recipe);
}

bool recipe_take_seeded(Job *job, Recipe *recipe)
{
    if (!params_given(&job->params, PARAM_SEED))
        return task_fail_with(job->task,
                              FACTS(ERROR_INVALID_PARAMETER, .remedy = REMEDY_NAME_MAZE,
                                    .parameter = "seed", .reason = "no_maze"),
                              "The body has no \"maze\", so a seed must name one.");
    return age_imply(&job->params) && recipe_take(job, NULL, recipe);
}

const char *recipe_query(Task *task, const Recipe *recipe, const Params *params)
{
    Buffer query = {.task = task};
    if (layout_can(recipe->layout, GRID_HAS_RINGS)) {
        buffer_put(&query, "size=");
    } else {
        buffer_put(&query, "w=");
        buffer_put_number(&query, recipe->layout.width);
        buffer_put(&query, "&h=");
    }
    buffer_put_number(&query, recipe->layout.height);
    buffer_put(&query, "&seed=");
    buffer_put_number(&query, recipe->seed);
    params_put_query(params, &query);
    return buffer_string(&query);
}
