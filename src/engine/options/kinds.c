#include "engine/options/kinds.h"

#include "grid/masks/letters.h"
#include "grid/masks/outlines.h"
#include "grid/shape.h"

#define FLAG(param) (UINT64_C(1) << (param))

/* `other` is the name of another kind, "mask" or "puzzle". */
static Facts clash(const char *kind, const char *other)
{
    return FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = kind, .reason = "kinds_clash",
                 .value = other);
}

static Facts wrong_size(const char *kind, const char *expected)
{
    return FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = kind, .reason = "kind_needs_other_size",
                 .expected = expected);
}

static bool claim_mask(Task *task, const char *name, Recipe *recipe)
{
    if (recipe->layout.masked)
        return task_fail_with(task, clash(name, "mask"),
                              "%s is a mask of its own, and another was given. Keep one.", name);
    recipe->layout.masked = true;
    return true;
}

static bool apply_outline(Task *task, Value value, Recipe *recipe)
{
    recipe->mask = outline_mask(&outlines[value.number], recipe->layout.shape);
    return claim_mask(task, "outline", recipe);
}

static bool apply_letters(Task *task, Value value, Recipe *recipe)
{
    return letters_mask(task, value.text, &recipe->mask) && claim_mask(task, "letters", recipe);
}

static bool apply_levels(Task *task UNUSED, Value value, Recipe *recipe)
{
    recipe->layout.levels = (uint32_t)value.number;
    return true;
}

static bool apply_wrap(Task *task UNUSED, Value value, Recipe *recipe)
{
    recipe->layout.wrap = (Wrap)(WRAP_X + value.number);
    return true;
}

static bool apply_weave(Task *task UNUSED, Value value, Recipe *recipe)
{
    recipe->transforms.weave = (unsigned)value.number;
    recipe->layout.woven = true;
    return true;
}

static bool apply_inner(Task *task UNUSED, Value value, Recipe *recipe)
{
    recipe->transforms.room = (uint32_t)value.number;
    return true;
}

static bool apply_unicursal(Task *task UNUSED, Value value UNUSED, Recipe *recipe)
{
    recipe->transforms.unicursal = true;
    /* It is carved at half its size, so a silhouette needs twice the cells to keep its detail. */
    recipe->mask.usual_cell = (recipe->mask.usual_cell + 1) / 2;
    return true;
}

static bool apply_locks(Task *task UNUSED, Value value, Recipe *recipe)
{
    recipe->transforms.locks = (unsigned)value.number;
    return true;
}

static bool apply_chunk(Task *task, Value value, Recipe *recipe)
{
    recipe->is_chunk = true;
    recipe->chunk_x = (int64_t)value.number - CHUNK_BIAS;
    recipe->chunk_y = (int64_t)value.height - CHUNK_BIAS;
    return !recipe->layout.masked ||
           task_fail_with(task, clash("chunk", "mask"),
                          "A chunk must fill its rectangle, so it takes no mask.");
}

/*
 * Whatever the algorithm, the maze is reworked, since a texture of its own would show the figure.
 */
static bool apply_reveal(Task *task UNUSED, Value value UNUSED, Recipe *recipe)
{
    recipe->transforms.reveals = recipe->transforms.misleads = true;
    recipe->layout.masked = false;
    return true;
}

const Kind kinds[] = {
    {"outline", PARAM_OUTLINE, GRID_TAKES_MASK, apply_outline, .suits_tiles = true},
    {"letters", PARAM_LETTERS, GRID_TAKES_MASK, apply_letters, .example.text = {"HI", 2},
     .excludes = FLAG(PARAM_OUTLINE), .suits_tiles = true},
    {"levels", PARAM_LEVELS, GRID_TAKES_LEVELS, apply_levels, .example.number = 2},
    {"wrap", PARAM_WRAP, GRID_TAKES_WRAP, apply_wrap},
    {"weave", PARAM_WEAVE, GRID_TAKES_CROSSINGS, apply_weave, .example.number = 50},
    {"inner", PARAM_INNER, GRID_HAS_THIN_WALLS, apply_inner, .example.number = 1},
    {"unicursal", PARAM_UNICURSAL, GRID_TAKES_HALVING, apply_unicursal, .example.number = true,
     .excludes = FLAG(PARAM_LEVELS) | FLAG(PARAM_WEAVE) | FLAG(PARAM_INNER),
     .spoils_puzzles = true},
    {"locks", PARAM_LOCKS, 0, apply_locks, .example.number = 2,
     .excludes = FLAG(PARAM_LEVELS) | FLAG(PARAM_UNICURSAL), .suits_tiles = true},
    {"chunk", PARAM_CHUNK, GRID_HAS_FULL_ROWS, apply_chunk,
     .example = {.number = CHUNK_BIAS + 1, .height = CHUNK_BIAS},
     .excludes = FLAG(PARAM_OUTLINE) | FLAG(PARAM_LETTERS) | FLAG(PARAM_LEVELS) | FLAG(PARAM_WRAP) |
                 FLAG(PARAM_INNER) | FLAG(PARAM_UNICURSAL) | FLAG(PARAM_LOCKS),
     .spoils_puzzles = true},
    {"reveal", PARAM_REVEAL, GRID_HAS_FULL_ROWS, apply_reveal, .example.number = true,
     .excludes = FLAG(PARAM_LEVELS) | FLAG(PARAM_WRAP) | FLAG(PARAM_WEAVE) | FLAG(PARAM_INNER) |
                 FLAG(PARAM_UNICURSAL) | FLAG(PARAM_LOCKS) | FLAG(PARAM_CHUNK)},
    {0},
};

bool kind_suits(const Kind *kind, const Generator *generator)
{
    return generator->tiles ? kind->suits_tiles : !(generator->misleads && kind->spoils_puzzles);
}

bool kinds_combine(const Kind *a, const Kind *b)
{
    return !(a->excludes & FLAG(b->param)) && !(b->excludes & FLAG(a->param));
}

/* A default value, such as levels=1, asks for nothing. */
static bool is_asked_for(const Params *params, const Kind *kind)
{
    return params_given(params, kind->param) &&
           params_peek(params, kind->param).number != param_fallback(kind->param);
}

static bool check_shape(Task *task, const Kind *kind, const Shape *shape)
{
    if (shape_can(shape, kind->needs))
        return true;
    Buffer fitting = {.task = task};
    for (const Shape *const *other = shapes; *other; other++)
        if (shape_can(*other, kind->needs))
            buffer_printf(&fitting, "%s%s", fitting.size ? ", " : "", (*other)->name);
    return task_fail_with(task,
                          FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = kind->name,
                                .reason = "kind_needs_other_shape", .value = shape->name),
                          "%s does not work with shape=%s. Its shapes are: %s.", kind->name,
                          shape->name, buffer_string(&fitting));
}

static bool check_generator(Task *task, const Kind *kind, const Generator *generator)
{
    if (kind_suits(kind, generator))
        return true;
    if (!generator->tiles)
        return task_fail_with(task, clash(kind->name, "puzzle"),
                              "%s does not combine with algorithm=puzzle, which needs one solution "
                              "with forks. Choose another algorithm.",
                              kind->name);
    return task_fail_with(
        task,
        FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = kind->name, .reason = "kind_needs_cells",
              .value = generator->name),
        "%s needs a maze of passages, and algorithm=%s makes tiles. Choose another algorithm.",
        kind->name, generator->name);
}

bool kinds_take(Task *task, Params *params, Recipe *recipe)
{
    for (const Kind *kind = kinds; kind->name; kind++) {
        Value value = params_take(params, kind->param);
        if (!is_asked_for(params, kind))
            continue;
        for (const Kind *earlier = kinds; earlier < kind; earlier++)
            if (is_asked_for(params, earlier) && !kinds_combine(kind, earlier))
                return task_fail_with(task, clash(kind->name, earlier->name),
                                      "%s does not combine with %s. Keep one.", kind->name,
                                      earlier->name);
        if (!check_generator(task, kind, recipe->generator) ||
            !check_shape(task, kind, recipe->layout.shape) || !kind->apply(task, value, recipe))
            return false;
    }
    return !recipe->transforms.reveals || recipe->mask.width ||
           task_fail_with(task,
                          FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "reveal",
                                .reason = "nothing_to_reveal"),
                          "reveal needs a figure to hide. Give an outline, letters or a mask.");
}

bool kinds_check_size(Task *task, const Recipe *recipe)
{
    Layout layout = recipe->layout;
    Wrap unfit = layout_cannot_wrap(layout);
    if (recipe->transforms.unicursal) {
        unsigned odd = (layout.width % 2 ? WRAP_X : 0U) | (layout.height % 2 ? WRAP_Y : 0U);
        if (layout_cannot_wrap(recipe_carved_layout(recipe)) || (layout.wrap && odd))
            return task_fail_with(
                task,
                wrong_size(
                    "wrap",
                    "an even width and height, and at least 6 cells between the edges that meet"),
                "To wrap, a unicursal maze needs an even w and h, and at least 6 cells "
                "between the edges that meet.");
        if (layout.masked && MIN(layout.width, layout.height) < 2)
            return task_fail_with(
                task, wrong_size("unicursal", "a width and a height of at least 2"),
                "Within a mask, a unicursal maze needs a w and an h of at least 2.");
    }
    int least = layout.woven ? 4 : 3;
    if (unfit & WRAP_X)
        return task_fail_with(
            task, wrong_size("wrap", task_format(task, "a width of at least %d", least)),
            "The left and right edges are too close to wrap. Make w at least %d.", least);
    if (unfit && layout.shape->staggered)
        return task_fail_with(
            task, wrong_size("wrap", "an even height of at least 4"),
            "The top and bottom edges of a %s maze meet only if h is even, and at least 4.",
            layout.shape->name);
    if (unfit)
        return task_fail_with(
            task, wrong_size("wrap", task_format(task, "a height of at least %d", least)),
            "The top and bottom edges are too close to wrap. Make h at least %d.", least);
    return true;
}
