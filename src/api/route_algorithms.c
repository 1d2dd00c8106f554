/* GET /algorithms: the tables, as JSON. */
#include "api/route.h"
#include "read/reader.h"
#include "write/document.h"
#include "write/pdf.h"
#include "write/picture.h"
#include "write/text.h"

static cJSON *add_entry(cJSON *list, const char *name, const char *summary)
{
    cJSON *entry = json_add_object(list, NULL);
    json_add_string(entry, "name", name);
    json_add_string(entry, "description", summary);
    return entry;
}

static void add_shape_names(cJSON *entry, bool squares_only)
{
    cJSON *list = json_add_array(entry, "shapes");
    for (const Shape *const *shape = shapes; *shape; shape++)
        if (!squares_only || *shape == &shape_square)
            json_add_string(list, NULL, (*shape)->name);
}

static void add_generators(cJSON *list)
{
    for (const Generator *generator = generators; generator->name; generator++) {
        bool tiles = generator->traits & GENERATOR_MAKES_TILES;
        cJSON *entry = add_entry(list, generator->name, generator->summary);
        cJSON *aliases = json_add_array(entry, "aliases");
        if (generator->alias)
            json_add_string(aliases, NULL, generator->alias);
        add_shape_names(entry, generator->traits & GENERATOR_NEEDS_RECTANGLE);
        json_add_bool(entry, "masks", generator_fits(generator, &shape_square, true));
        json_add_bool(entry, "tiles", tiles);
        cJSON *parameters = json_add_array(entry, "parameters");
        if (generator->traits & GENERATOR_TAKES_BIAS)
            json_add_string(parameters, NULL, "bias");
        json_add_string(parameters, NULL, tiles ? "density" : "braid");
        if (tiles)
            json_add_string(parameters, NULL, "solvable");
    }
}

static void add_solvers(cJSON *list)
{
    static const char *const guarantees[] = {[FINDS_ANY_PATH] = "none",
                                             [FINDS_FEWEST_STEPS] = "fewest_steps",
                                             [FINDS_LEAST_COST] = "least_cost"};
    for (const Solver *solver = solvers; solver->name; solver++)
        json_add_string(add_entry(list, solver->name, solver->summary), "guarantee",
                        guarantees[solver->guarantee]);
}

static void add_shapes(cJSON *list)
{
    for (const Shape *const *shape = shapes; *shape; shape++) {
        cJSON *entry = add_entry(list, (*shape)->name, (*shape)->summary);
        document_add_directions(entry, *shape);
        json_add_bool(entry, "masks", !(*shape)->row_length);
        json_add_bool(entry, "rings", (*shape)->row_length);
        cJSON *encodings = json_add_array(entry, "encodings");
        json_add_string(encodings, NULL, "passages");
        if (*shape == &shape_square)
            json_add_string(encodings, NULL, "tiles");
        json_add_string(encodings, NULL, "graph");
    }
}

static void add_formats(cJSON *catalog, uint32_t max_cells)
{
    cJSON *list = json_add_array(catalog, "formats");
    for (const Writer *writer = writers; writer->name; writer++) {
        cJSON *entry = add_entry(list, writer->name, writer->summary);
        json_add_string(entry, "media_type", writer->media_type);
        add_shape_names(entry, writer->traits & WRITER_NEEDS_SQUARES);
        json_add_integer(entry, "max_cells",
                         writer->max_cells ? MIN(writer->max_cells, max_cells) : max_cells);
    }
    list = json_add_array(catalog, "styles");
    for (const TextStyle *style = text_styles; style->name; style++)
        json_add_bool(add_entry(list, style->name, style->summary), "tiles", !style->needs_cells);
    list = json_add_array(catalog, "inputs");
    for (const Reader *reader = readers; reader->name; reader++)
        add_entry(list, reader->name, reader->summary);
}

static void add_limits(Task *task, cJSON *limits, const Settings *settings)
{
    json_add_integer(limits, "max_cells", settings->max_cells);
    json_add_integer(limits, "max_body", settings->max_body);
    json_add_integer(limits, "max_memory", settings->max_memory);
    document_add_cost(task, limits, "timeout", clock_seconds(settings->timeout));
    json_add_integer(limits, "max_trace_cells", MAX_TRACED_SIZE);
    json_add_integer(limits, "max_count", MAX_BATCH_COUNT);
    json_add_integer(limits, "max_batch_cells", MAX_BATCH_CELLS);
    json_add_integer(limits, "max_book_count", MAX_BOOK_PUZZLES);
    json_add_integer(limits, "max_book_cells", MAX_BOOK_CELLS);
    json_add_integer(limits, "max_pixels", settings_max_pixels(settings));
    json_add_integer(limits, "max_smooth_pixels", MAX_SMOOTH_PIXELS);
    json_add_integer(limits, "max_smooth_cells", MAX_CAIRO_CELLS);
}

bool route_algorithms(Call *call, Params *params, Buffer *out)
{
    Task *task = &call->task;
    json_use(task);
    cJSON *catalog = cJSON_CreateObject();
    json_add_string(catalog, "version", PACKAGE_VERSION);
    add_generators(json_add_array(catalog, "generators"));
    add_solvers(json_add_array(catalog, "solvers"));
    add_shapes(json_add_array(catalog, "shapes"));
    add_formats(catalog, call->service->settings.max_cells);
    add_limits(task, json_add_object(catalog, "limits"), &call->service->settings);
    params_warn_untaken(task, params);
    document_add_warnings(task, catalog);
    return json_print(catalog, out);
}
