#include "engine/commands/catalog.h"

#include "engine/options/kinds.h"
#include "generate/generator.h"
#include "grid/masks/outlines.h"
#include "grid/maze.h"
#include "grid/shape.h"
#include "read/reader.h"
#include "transform/puzzle/mislead.h"
#include "write/data/arrays.h"
#include "write/data/document.h"
#include "write/data/notices.h"
#include "write/picture.h"
#include "write/text/text_writer.h"

static cJSON *add_entry(cJSON *list, const char *name, const char *summary)
{
    cJSON *entry = json_add_object(list, NULL);
    json_add_string(entry, "name", name);
    json_add_string(entry, "description", summary);
    return entry;
}

static void add_shape_names(cJSON *entry, unsigned needs)
{
    cJSON *list = json_add_array(entry, "shapes");
    for (const Shape *const *shape = shapes; *shape; shape++)
        if (shape_can(*shape, needs))
            json_add_string(list, NULL, (*shape)->name);
}

static void add_generator(cJSON *list, const Generator *generator)
{
    cJSON *entry = add_entry(list, generator->name, generator->summary);
    cJSON *aliases = json_add_array(entry, "aliases");
    if (generator->alias)
        json_add_string(aliases, NULL, generator->alias);
    add_shape_names(entry, generator->needs);
    json_add_bool(entry, "masks", generator_fits(generator, (Layout){shapes[0], .masked = true}));
    json_add_bool(entry, "tiles", generator->tiles);
    cJSON *parameters = json_add_array(entry, "parameters");
    for (const GeneratorOption *option = generator->options; option->name; option++)
        json_add_string(parameters, NULL, option->name);
    if (!generator->tiles || generator->tiles->takes_braid)
        json_add_string(parameters, NULL, "braid");
    if (generator->tiles && generator->tiles->takes_corridor)
        json_add_string(parameters, NULL, "corridor");
}

static void add_generators(cJSON *list)
{
    for (const Generator *const *generator = generators; *generator; generator++)
        add_generator(list, *generator);
}

static void add_solvers(cJSON *list)
{
    static const char *const guarantees[] = {[FINDS_ANY_PATH] = "none",
                                             [FINDS_FEWEST_STEPS] = "fewest_steps",
                                             [FINDS_LEAST_COST] = "least_cost"};
    for (const Solver *solver = solvers; solver->name; solver++) {
        cJSON *entry = add_entry(list, solver->name, solver->summary);
        json_add_string(entry, "guarantee", guarantees[solver->guarantee]);
        json_add_bool(entry, "only_tiles", solver->suits);
    }
}

static void add_shapes(cJSON *list)
{
    for (const Shape *const *shape = shapes; *shape; shape++) {
        cJSON *entry = add_entry(list, (*shape)->name, (*shape)->summary);
        document_add_directions(entry, (Layout){*shape});
        json_add_bool(entry, "masks", shape_can(*shape, GRID_TAKES_MASK));
        json_add_bool(entry, "rings", shape_can(*shape, GRID_HAS_RINGS));
        cJSON *encodings = json_add_array(entry, "encodings");
        for (Encoding encoding = 0; encoding_names[encoding]; encoding++)
            if (encoding_suits(encoding, (Layout){*shape}))
                json_add_string(encodings, NULL, encoding_names[encoding]);
    }
}

/* Applies the kind to a recipe of the default shape, and lists what can make and write that. */
static void add_kind(Task *task, cJSON *list, const Kind *kind)
{
    const Param *param = param_table();
    while (param->id != kind->param)
        param++;
    cJSON *entry = add_entry(list, kind->name, param->summary);
    add_shape_names(entry, kind->needs);
    Recipe recipe = {.layout.shape = shapes[0]};
    kind->apply(task, kind->example, &recipe);
    cJSON *names = json_add_array(entry, "generators");
    for (const Generator *const *generator = generators; *generator; generator++)
        if (kind_suits(kind, *generator) &&
            generator_fits(*generator, recipe_carved_layout(&recipe)))
            json_add_string(names, NULL, (*generator)->name);
    names = json_add_array(entry, "formats");
    for (const Writer *writer = writers; writer->format.name; writer++)
        if (layout_can(recipe.layout, writer->needs))
            json_add_string(names, NULL, writer->format.name);
    json_add_bool(entry, "tiles", layout_can(recipe.layout, GRID_SHOWS_AS_TILES));
    json_add_bool(entry, "masks", !recipe.layout.masked && !recipe.is_chunk);
    names = json_add_array(entry, "kinds");
    for (const Kind *other = kinds; other->name; other++)
        if (other != kind && kinds_combine(kind, other))
            json_add_string(names, NULL, other->name);
}

static void add_kinds(Task *task, cJSON *catalog)
{
    cJSON *list = json_add_array(catalog, "kinds");
    for (const Kind *kind = kinds; kind->name; kind++)
        add_kind(task, list, kind);
    list = json_add_array(catalog, "outlines");
    for (const Outline *outline = outlines; outline->name; outline++) {
        cJSON *entry = json_add_object(list, NULL);
        json_add_string(entry, "name", outline->name);
        json_add_integer(entry, "width", outline->width);
        json_add_integer(entry, "height", outline->height);
    }
}

static void add_formats(cJSON *catalog, uint32_t max_cells)
{
    cJSON *list = json_add_array(catalog, "formats");
    for (const Writer *writer = writers; writer->format.name; writer++) {
        cJSON *entry = add_entry(list, writer->format.name, writer->summary);
        json_add_string(entry, "media_type", writer->format.media_type);
        add_shape_names(entry, writer->needs);
        json_add_integer(entry, "max_cells",
                         writer->max_cells ? MIN(writer->max_cells, max_cells) : max_cells);
    }
    list = json_add_array(catalog, "batch_formats");
    for (const BatchWriter *writer = batch_writers; writer->format.name; writer++)
        json_add_string(list, NULL, writer->format.name);
    list = json_add_array(catalog, "styles");
    for (const TextStyle *style = text_styles; style->name; style++)
        json_add_bool(add_entry(list, style->name, style->summary), "tiles",
                      shape_can(&shape_tiles, style->needs));
    list = json_add_array(catalog, "looks");
    for (const Look *look = looks; look->name; look++)
        add_entry(list, look->name, look->summary);
    list = json_add_array(catalog, "inputs");
    for (const Reader *reader = readers; reader->name; reader++)
        add_entry(list, reader->name, reader->summary);
}

/* Quotas bind only the service, so elsewhere the member is null. */
static void add_quota(cJSON *node, const char *key, const Limits *limits, uint64_t quota)
{
    if (limits->has_quotas)
        json_add_integer(node, key, quota);
    else
        json_add_string(node, key, NULL);
}

static void add_limits(Task *task, cJSON *node, const Limits *limits)
{
    json_add_integer(node, "max_cells", limits->max_cells);
    json_add_integer(node, "max_body", limits->max_body);
    json_add_integer(node, "max_memory", limits->max_memory);
    json_add_raw(node, "timeout",
                 limits->timeout == NEVER
                     ? "null"
                     : arrays_decimal(task, clock_seconds(limits->timeout), 6));
    json_add_integer(node, "max_trace_cells", MAX_TRACED_SIZE);
    add_quota(node, "max_count", limits, MAX_BATCH_COUNT);
    add_quota(node, "max_queries", limits, MAX_QUERIES);
    add_quota(node, "max_batch_cells", limits, MAX_BATCH_CELLS);
    add_quota(node, "max_puzzle_cells", limits, MAX_PUZZLE_CELLS);
    add_quota(node, "max_book_count", limits, MAX_BOOK_PUZZLES);
    add_quota(node, "max_book_cells", limits, MAX_BOOK_CELLS);
    json_add_integer(node, "max_pixels", limits_max_pixels(limits));
    json_add_integer(node, "max_smooth_pixels", MAX_SMOOTH_PIXELS);
    json_add_integer(node, "max_smooth_cells", MAX_SMOOTH_CELLS);
}

bool run_catalog(Job *job)
{
    Task *task = job->task;
    cJSON *catalog = json_create(task);
    json_add_string(catalog, "version", PACKAGE_VERSION);
    add_generators(json_add_array(catalog, "generators"));
    add_solvers(json_add_array(catalog, "solvers"));
    add_shapes(json_add_array(catalog, "shapes"));
    add_kinds(task, catalog);
    add_formats(catalog, job->limits->max_cells);
    add_limits(task, json_add_object(catalog, "limits"), job->limits);
    params_warn_untaken(task, &job->params);
    notices_add(task, catalog);
    return json_print(catalog, &job->out);
}
