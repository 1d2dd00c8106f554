#include "api/order.h"

#include "base/digits.h"
#include "grid/tiles.h"

#include <inttypes.h>
#include <sys/random.h>

#define DEFAULT_RINGS 10

static uint64_t take_seed(Params *params)
{
    if (params_given(params, PARAM_SEED))
        return params_take(params, PARAM_SEED).number;
    uint64_t noise = 0;
    if (getrandom(&noise, sizeof noise, GRND_NONBLOCK) != sizeof noise)
        noise = random_mix((uint64_t)clock_now());
    return noise % SHORT_SEED_BOUND;
}

static bool check_fit(Task *task, const Recipe *recipe)
{
    if (recipe->mask && recipe->shape->row_length)
        return task_fail_for(
            task, ERROR_CONFLICTING_PARAMETERS, "shape",
            "shape=%s has an outline of its own, and takes no mask. Choose another shape.",
            recipe->shape->name);
    if (generator_fits(recipe->generator, recipe->shape, recipe->mask))
        return true;
    Buffer fitting = {.task = task};
    for (const Generator *other = generators; other->name; other++)
        if (generator_fits(other, recipe->shape, recipe->mask))
            buffer_printf(&fitting, "%s%s", fitting.size ? ", " : "", other->name);
    return task_fail_for(
        task, ERROR_CONFLICTING_PARAMETERS, "algorithm",
        "algorithm=%s needs a full rectangle of squares. With %s%s, use one of: %s.",
        recipe->generator->name,
        recipe->mask ? "a mask" : "shape=", recipe->mask ? "" : recipe->shape->name,
        buffer_string(&fitting));
}

static bool take_extent(Task *task, Params *params, const Recipe *recipe, uint64_t *width,
                        uint64_t *height)
{
    bool sized = params_given(params, PARAM_SIZE);
    Value size = params_take(params, PARAM_SIZE);
    if (sized && (params_given(params, PARAM_W) || params_given(params, PARAM_H)))
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "size",
                             "Give either size, or w and h, but not both.");
    if (recipe->shape->row_length) {
        *width = 1;
        *height = sized ? size.number : DEFAULT_RINGS;
        return !sized || size.second == NO_DEFAULT ||
               task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "size",
                             "For shape=%s, size is one number: the rings.", recipe->shape->name);
    }
    if (sized) {
        *width = size.number;
        *height = size.second == NO_DEFAULT ? size.number : size.second;
        return true;
    }
    *width =
        recipe->mask && !params_given(params, PARAM_W) ? 0 : params_take(params, PARAM_W).number;
    *height =
        recipe->mask && !params_given(params, PARAM_H) ? 0 : params_take(params, PARAM_H).number;
    if (recipe->mask)
        mask_fit(recipe->mask, recipe->shape, width, height);
    return true;
}

static uint32_t border_of(const Recipe *recipe)
{
    return recipe->generator->traits & GENERATOR_MAKES_TILES ? 2 : 0;
}

static bool take_size(Call *call, Params *params, Recipe *recipe)
{
    Task *task = &call->task;
    uint64_t width = 0, height = 0;
    uint32_t limit = call->service->settings.max_cells;
    if (!take_extent(task, params, recipe, &width, &height))
        return false;
    const char *blamed = params_given(params, PARAM_SIZE) ? "size" : width >= height ? "w" : "h";
    width = MIN(width, UINT32_MAX) + border_of(recipe);
    height = MIN(height, UINT32_MAX) + border_of(recipe);
    if (grid_size_for(recipe->shape, width, height) > limit)
        return task_fail_for(
            task, ERROR_LIMIT_EXCEEDED, blamed,
            "The maze is too large: the limit is %u cells or tiles in a grid (--max-cells).",
            limit);
    if (recipe->shape == &shape_triangle && width == 1 && height > 2 && !recipe->mask)
        return task_fail_for(
            task, ERROR_CONFLICTING_PARAMETERS, "w",
            "A single column of triangles falls apart after two rows. Make w at least 2.");
    recipe->width = (uint32_t)width;
    recipe->height = (uint32_t)height;
    return true;
}

static Place take_place(Params *params, ParamId id)
{
    Value value = params_take(params, id);
    return (Place){params_given(params, id) ? (PlaceKind)value.number : PLACE_DEFAULT, value.point};
}

bool order_recipe(Call *call, Params *params, const Mask *mask, Recipe *recipe)
{
    *recipe = (Recipe){
        .generator = &generators[params_number(params, PARAM_ALGORITHM)],
        .shape = shapes[params_number(params, PARAM_SHAPE)],
        .mask = mask,
        .ranked = params_given(params, PARAM_DIFFICULTY),
    };
    recipe->seed = take_seed(params);
    recipe->difficulty = params_number(params, PARAM_DIFFICULTY);
    recipe->start = take_place(params, PARAM_START);
    recipe->goal = take_place(params, PARAM_GOAL);
    if (recipe->generator->traits & GENERATOR_TAKES_BIAS)
        recipe->bias = params_number(params, PARAM_BIAS);
    if (recipe->generator->traits & GENERATOR_MAKES_TILES) {
        recipe->density = params_number(params, PARAM_DENSITY);
        recipe->solvable = params_number(params, PARAM_SOLVABLE);
        recipe->rule = answer_take_rule(params, (Rule){.diagonals = true});
    } else {
        recipe->braid = params_number(params, PARAM_BRAID);
    }
    return check_fit(&call->task, recipe) && take_size(call, params, recipe);
}

bool order_check(Call *call, Params *params, const Recipe *recipe, Answer *answer)
{
    const Shape *shape = border_of(recipe) ? &shape_tiles : recipe->shape;
    return answer_fit(call, params, shape, recipe->width, recipe->height, answer);
}

/* The size, the seed, and whatever else was given, had an effect, and is not the default. */
static const char *query_for(Task *task, const Params *params, const Recipe *recipe)
{
    Buffer query = {.task = task};
    if (!recipe->shape->row_length) {
        buffer_put(&query, "w=");
        buffer_put_number(&query, recipe->width - border_of(recipe));
    }
    buffer_put(&query, query.size ? "&h=" : "size=");
    buffer_put_number(&query, recipe->height - border_of(recipe));
    buffer_put(&query, "&seed=");
    buffer_put_number(&query, recipe->seed);
    for (ParamId id = PARAM_SEED + 1; id <= PARAM_SOLVER; id++) {
        const Param *param = &param_table[id];
        if (!(params->taken >> id & 1) || params_peek(params, id).number == param->fallback)
            continue;
        buffer_printf(&query, "&%s=", param->name);
        param_put_value(&query, param, params->values[id]);
    }
    return buffer_string(&query);
}

bool order_make(Call *call, Task *task, Params *params, const Recipe *recipe, const Answer *answer,
                Report *report)
{
    Maze *maze = task_alloc(task, 1, sizeof *maze);
    Trace *carving = answer_new_trace(task, answer);
    if (!maze || !recipe_make(task, recipe, carving, maze))
        return false;
    call_end_phase(call, PHASE_GENERATE);
    *report = (Report){.algorithm = recipe->generator->name,
                       .seed = recipe->seed,
                       .carving = carving,
                       .carved = &maze->grid};
    if (!answer_solve(call, task, answer, maze, report))
        return false;
    report->query = query_for(task, params, recipe);
    return task_ok(task);
}

void order_add_seed_header(Call *call, uint64_t seed)
{
    char digits[MAX_DIGITS];
    response_add_copy(&call->response, "Maze-Seed",
                      (Text){digits, (size_t)(digits_put(digits, seed) - digits)});
}

ReadOptions order_read_limits(const Call *call)
{
    const Settings *settings = &call->service->settings;
    return (ReadOptions){.rule = NO_RULE_CHOICE,
                         .max_cells = settings->max_cells,
                         .max_pixels = settings_max_pixels(settings)};
}

bool order_read_options(Call *call, Params *params, ReadOptions *options)
{
    *options = order_read_limits(call);
    Place start = take_place(params, PARAM_START), goal = take_place(params, PARAM_GOAL);
    if (start.kind > PLACE_POINT || goal.kind > PLACE_POINT)
        return task_fail_for(&call->task, ERROR_INVALID_PARAMETER,
                             start.kind > PLACE_POINT ? "start" : "goal",
                             "For a posted maze, start and goal must be points, as in start=0,0.");
    options->has_start = start.kind == PLACE_POINT;
    options->has_goal = goal.kind == PLACE_POINT;
    options->start = start.point;
    options->goal = goal.point;
    options->wall = params_peek(params, PARAM_WALL).text;
    options->rule = answer_rule_choice(params);
    if (params_given(params, PARAM_INPUT))
        options->reader = &readers[params_number(params, PARAM_INPUT)];
    return true;
}

bool order_check_read(Call *call, Params *params, const Maze *maze, const Provenance *input,
                      Answer *answer)
{
    const Grid *grid = &maze->grid;
    if (grid_is_tiles(grid))
        answer_take_rule(params, maze->rule);
    if (grid_is_tiles(grid) || strcmp(input->format, "png") == 0)
        params_take(params, PARAM_WALL);
    call_end_phase(call, PHASE_READ);
    return answer_fit(call, params, grid->shape, grid->width, grid->height, answer);
}
