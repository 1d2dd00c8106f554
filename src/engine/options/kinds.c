#include "engine/options/kinds.h"

#include "grid/masks/letters.h"
#include "grid/masks/outlines.h"
#include "grid/shape.h"

#define conflict(task, name, ...)                                                                  \
    task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, name, __VA_ARGS__)

static bool claim_mask(Task *task, const char *name, Recipe *recipe)
{
    if (recipe->layout.masked)
        return conflict(task, name, "%s is a mask of its own, and another was given. Keep one.",
                        name);
    recipe->layout.masked = true;
    return true;
}

static bool apply_outline(Task *task, Value value, Recipe *recipe)
{
    recipe->mask = outline_mask(&outlines[value.number]);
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
    /* The mask is laid over the half that is carved, so it needs twice the cells. */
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
           conflict(task, "chunk", "A chunk must fill its rectangle, so it takes no mask.");
}

const Kind kinds[] = {
    {"outline", PARAM_OUTLINE, GRID_TAKES_MASK, apply_outline, .suits_tiles = true},
    {"letters",
     PARAM_LETTERS,
     GRID_TAKES_MASK,
     apply_letters,
     {.text = {"HI", 2}},
     "outline",
     true},
    {"levels", PARAM_LEVELS, GRID_TAKES_LEVELS, apply_levels, {.number = 2}},
    {"wrap", PARAM_WRAP, GRID_TAKES_WRAP, apply_wrap},
    {"weave", PARAM_WEAVE, GRID_TAKES_CROSSINGS, apply_weave, {.number = 50}},
    {"inner", PARAM_INNER, GRID_HAS_THIN_WALLS, apply_inner, {.number = 1}},
    {"unicursal",
     PARAM_UNICURSAL,
     GRID_TAKES_HALVING,
     apply_unicursal,
     {.number = true},
     "levels weave inner"},
    {"locks", PARAM_LOCKS, 0, apply_locks, {.number = 2}, "levels unicursal", true},
    {"chunk",
     PARAM_CHUNK,
     GRID_HAS_FULL_ROWS,
     apply_chunk,
     {.number = CHUNK_BIAS + 1, .height = CHUNK_BIAS},
     "outline letters levels wrap inner unicursal locks"},
    {0},
};

static bool excludes(const Kind *kind, const Kind *other)
{
    for (Text names = text_of(kind->excludes); names.size;)
        if (text_equals(text_split(&names, ' '), other->name))
            return true;
    return false;
}

bool kinds_combine(const Kind *a, const Kind *b)
{
    return !excludes(a, b) && !excludes(b, a);
}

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
    return conflict(task, kind->name, "%s does not work with shape=%s. Its shapes are: %s.",
                    kind->name, shape->name, buffer_string(&fitting));
}

bool kinds_take(Task *task, Params *params, Recipe *recipe)
{
    for (const Kind *kind = kinds; kind->name; kind++) {
        Value value = params_take(params, kind->param);
        if (!is_asked_for(params, kind))
            continue;
        for (const Kind *earlier = kinds; earlier < kind; earlier++)
            if (is_asked_for(params, earlier) && !kinds_combine(kind, earlier))
                return conflict(task, kind->name, "%s does not combine with %s. Keep one.",
                                kind->name, earlier->name);
        if (recipe->generator->tiles && !kind->suits_tiles)
            return conflict(task, kind->name,
                            "%s needs a maze of passages, and algorithm=%s makes tiles. Choose "
                            "another algorithm.",
                            kind->name, recipe->generator->name);
        if (!check_shape(task, kind, recipe->layout.shape) || !kind->apply(task, value, recipe))
            return false;
    }
    return true;
}

bool kinds_check_size(Task *task, const Recipe *recipe)
{
    Layout layout = recipe->layout;
    Wrap unfit = layout_cannot_wrap(layout);
    if (recipe->transforms.unicursal) {
        unsigned odd = (layout.width % 2 ? WRAP_X : 0U) | (layout.height % 2 ? WRAP_Y : 0U);
        if (layout_cannot_wrap(recipe_carved_layout(recipe)) || (layout.wrap && odd))
            return conflict(task, "wrap",
                            "To wrap, a unicursal maze needs an even w and h, and at least 6 cells "
                            "between the edges that meet.");
        if (layout.masked && MIN(layout.width, layout.height) < 2)
            return conflict(task, "unicursal",
                            "Within a mask, a unicursal maze needs a w and an h of at least 2.");
    }
    if (unfit & WRAP_X)
        return conflict(task, "wrap",
                        "The left and right edges are too close to wrap. Make w at least %d.",
                        layout.woven ? 4 : 3);
    if (unfit && layout.shape->staggered)
        return conflict(
            task, "wrap",
            "The top and bottom edges of a %s maze meet only if h is even, and at least 4.",
            layout.shape->name);
    if (unfit)
        return conflict(task, "wrap",
                        "The top and bottom edges are too close to wrap. Make h at least %d.",
                        layout.woven ? 4 : 3);
    return true;
}
