#include "engine/options/report_options.h"

#include "engine/options/dimension_options.h"
#include "engine/options/memory_estimate.h"
#include "engine/options/print_options.h"
#include "engine/options/shared_options.h"
#include "grid/maze.h"
#include "transform/tiling.h"
#include "write/data/extras.h"
#include "write/solid/solids.h"
#include "write/text/text_writer.h"

#include <inttypes.h>

static void take_text_options(Params *params, bool shows_solution, Presentation *presentation)
{
    presentation->style = &text_styles[params_number(params, PARAM_STYLE)];
    if (!presentation->style->takes_chars)
        return;
    presentation->wall_char = params_take(params, PARAM_WALL_CHAR).text;
    presentation->floor_char = params_take(params, PARAM_FLOOR_CHAR).text;
    presentation->path_char = params_take_if(params, PARAM_PATH_CHAR, shows_solution).text;
}

/* A 3D scene has default colours of its own, since black walls would show no shading. */
static Color take_scene_color(Params *params, ParamId id, Color fallback)
{
    bool is_given = params_given(params, id) && params_peek(params, id).number != NO_COLOR;
    return is_given ? params_number(params, id) : fallback;
}

/* A solid shows no solution. */
static ReportOptions take_for_solid(Params *params, const Writer *writer)
{
    ReportOptions options = {writer,
                             .presentation.look = &looks[params_number(params, PARAM_LOOK)]};
    if (writer->traits & WRITER_IS_SCENE)
        options.presentation.palette =
            (Palette){take_scene_color(params, PARAM_WALL_COLOR, 0x64748B),
                      take_scene_color(params, PARAM_FLOOR_COLOR, 0xF1F5F9)};
    return options;
}

ReportOptions report_options_take(Job *job, const Writer *writer, bool shows_solution)
{
    Params *params = &job->params;
    if (writer->traits & WRITER_IS_SOLID)
        return take_for_solid(params, writer);
    if (params_given(params, PARAM_SOLUTION))
        shows_solution = params_number(params, PARAM_SOLUTION);
    ReportOptions options = {writer, .presentation.max_pixels = limits_max_pixels(job->limits),
                             .shows_solution = shows_solution};
    if (writer->traits & WRITER_IS_DOCUMENT) {
        options.presentation.shows_grid = params_number(params, PARAM_GRID);
        options.presentation.hides_path =
            !params_take_if(params, PARAM_PATH, shows_solution).number;
        if (params_given(params, PARAM_INCLUDE))
            options.presentation.extras = params_number(params, PARAM_INCLUDE);
        options.stats = params_number(params, PARAM_STATS);
        options.trace = params_number(params, PARAM_TRACE);
    }
    if (writer->traits & WRITER_IS_TEXT || options.presentation.extras & EXTRA_TEXT)
        take_text_options(params, shows_solution && writer->traits & WRITER_IS_TEXT,
                          &options.presentation);
    /* In an archive of pictures with documents, only the documents show the solution by default. */
    options.presentation.hides_drawn_path =
        writer->traits & WRITER_IS_DOCUMENT && !params_given(params, PARAM_SOLUTION);
    if (writer->traits & WRITER_IS_SCALABLE)
        options.presentation.outlines = params_number(params, PARAM_OUTLINES);
    if (writer->traits & WRITER_IS_PICTURE)
        print_options_take_picture(job->task, params,
                                   shows_solution && !options.presentation.hides_drawn_path,
                                   writer->traits & WRITER_HAS_PAGES, &options.presentation);
    if (writer->traits & WRITER_IS_BITMAP)
        print_options_take_frame(job->task, params, &options.presentation);
    options.needs_path =
        shows_solution || options.trace || options.presentation.extras & EXTRA_ROUTE;
    if (writer->traits & WRITER_IS_MAP) {
        options.presentation.tile_size = params_number(params, PARAM_TILE_SIZE);
        options.presentation.floor_layer = params_number(params, PARAM_FLOOR_LAYER);
    }
    if (writer->traits & WRITER_HAS_PAGES)
        print_options_take_page(params, &options.presentation.page);
    if (params_given(params, PARAM_SOLVER) && options.needs_path)
        options.solver = &solvers[params_number(params, PARAM_SOLVER)];
    return options;
}

static bool fit_encoding(Task *task, Params *params, Layout layout, ReportOptions *options)
{
    bool has_mesh = layout_can(layout, GRID_HAS_MESH);
    options->presentation.graph = has_mesh || options->presentation.extras & EXTRAS_OF_GRAPH;
    if (!params_given(params, PARAM_ENCODING))
        return true;
    Encoding encoding = (Encoding)params_peek(params, PARAM_ENCODING).number;
    /* Outside JSON, `encoding` has one effect: encoding=tiles allows moves=8 on a maze of cells. */
    bool for_diagonals = encoding == ENCODING_TILES && rule_peek(params).moves == MOVES_8;
    if (!(options->writer->traits & WRITER_IS_DOCUMENT) && !for_diagonals)
        return true;
    params_take(params, PARAM_ENCODING);
    bool has_passages = layout_can(layout, GRID_HAS_THIN_WALLS);
    Facts unfit = FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "encoding",
                        .reason = "encoding_unfit", .value = encoding_names[encoding]);
    if (encoding != ENCODING_GRAPH && has_mesh)
        return task_fail_with(task, unfit, "The only encoding of shape=%s is graph.",
                              layout.shape->name);
    if (encoding != ENCODING_GRAPH && options->presentation.graph)
        return task_fail_with(task, unfit,
                              "Polygons and portals belong to a graph. Use encoding=graph.");
    if (encoding == ENCODING_PASSAGES && !has_passages)
        return task_fail_with(
            task, unfit,
            "This maze is a grid of tiles, which has no passages. Use encoding=tiles or graph.");
    if (encoding == ENCODING_TILES && !layout_can(layout, GRID_SHOWS_AS_TILES))
        return task_fail_with(task, unfit,
                              "A %s maze has no tiles. Use encoding=passages or graph.",
                              layout_kind(layout));
    options->presentation.graph = encoding == ENCODING_GRAPH;
    options->to_tiles = encoding == ENCODING_TILES && has_passages;
    if (options->to_tiles)
        options->rule = rule_take(params, (Rule){0});
    return true;
}

static bool fit_tiling(Task *task, Params *params, Layout layout, ReportOptions *options)
{
    unsigned traits = options->writer->traits;
    options->corridor = 1;
    if (!layout_can(layout, GRID_HAS_THIN_WALLS) ||
        !(options->to_tiles || traits & WRITER_IS_MAP || options->presentation.style))
        return true;
    options->presentation.openings = params_number(params, PARAM_OPENINGS);
    if ((options->to_tiles || traits & WRITER_IS_MAP) && layout_can(layout, GRID_SHOWS_AS_TILES))
        options->corridor = params_number(params, PARAM_CORRIDOR);
    options->to_tiles |= options->corridor > 1;
    return options->corridor == 1 || !options->trace ||
           task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "corridor",
                         "A trace has one tile for each passage, so it needs corridor=1.");
}

/* For a solid, or an SVG with outlines. */
static bool fit_outlines(Task *task, Layout layout, const ReportOptions *options)
{
    bool is_svg = options->presentation.outlines;
    const Look *look = options->presentation.look;
    if (!layout_can(layout, GRID_IS_FLAT))
        return task_fail_with(
            task,
            FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = is_svg ? "outlines" : "format",
                  .reason = "format_needs_flat_maze",
                  .value = is_svg ? "true" : options->writer->format.name),
            "Solids and outlines have walls of one height on one floor, so they cannot show %s.",
            layout.levels > 1 ? "several floors" : "the bridges of a weave");
    return look->has_outlines ||
           task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "look",
                         "The look %s is only a way of drawing. Solids and outlines take plain or "
                         "round.",
                         look->name);
}

static bool fit_format(Task *task, Params *params, Layout layout, ReportOptions *options)
{
    const Writer *writer = options->writer;
    const TextStyle *style = options->presentation.style;
    if ((writer->traits & WRITER_IS_SOLID || options->presentation.outlines) &&
        !fit_outlines(task, layout, options))
        return false;
    if (!layout_can(layout, writer->needs))
        return task_fail_with(task,
                              FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "format",
                                    .reason = "format_needs_plain_maze",
                                    .value = writer->format.name),
                              "format=%s shows only square%s mazes that are flat and plain. For "
                              "%s mazes use json, svg, png or pdf.",
                              writer->format.name, writer->traits & WRITER_IS_MAP ? " and hex" : "",
                              layout_kind(layout));
    if (style && !layout_can(layout, GRID_SHOWS_AS_TILES))
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "include",
                             "include=text shows only square mazes that are flat and plain, and "
                             "this one is %s.",
                             layout_kind(layout));
    if (style && !layout_can(layout, style->needs))
        return task_fail_with(task,
                              FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "style",
                                    .reason = "style_needs_cells", .value = style->name),
                              "style=%s draws thin walls, and this maze is a grid of tiles. Use "
                              "hash, squares or table.",
                              style->name);
    return dimension_options_take(task, params, writer, layout, &options->presentation);
}

/* A prompt is drawn in the default style, or in one with thin walls if the maze has those. */
static void fit_prompt(Params *params, Layout layout, Presentation *presentation)
{
    if (!(presentation->extras & EXTRA_PROMPT) || !layout_can(layout, GRID_SHOWS_AS_TILES))
        return;
    const TextStyle *style = &text_styles[params_peek(params, PARAM_STYLE).number];
    if (style == text_styles || (style->needs && layout_can(layout, style->needs)))
        presentation->prompt_style = &text_styles[params_number(params, PARAM_STYLE)];
}

static bool check_limit(Task *task, const char *parameter, const char *what, uint64_t size,
                        uint64_t limit)
{
    return size <= limit || task_fail_with(task,
                                           FACTS(ERROR_LIMIT_EXCEEDED, .parameter = parameter,
                                                 .reason = "too_large_for_output", .value = what,
                                                 .count = size, .limit = limit),
                                           "%s=%s has a limit of %" PRIu64
                                           " cells or tiles, and this grid has %" PRIu64
                                           ". Ask for a smaller maze, or for something else.",
                                           parameter, what, limit, size);
}

bool report_options_fit(Job *job, Layout layout, ReportOptions *options)
{
    Task *task = job->task;
    const Writer *writer = options->writer;
    if (!print_options_check(task, writer, &options->presentation) ||
        !fit_encoding(task, &job->params, layout, options) ||
        !fit_tiling(task, &job->params, layout, options))
        return false;
    if (options->to_tiles)
        layout = tiling_layout(layout, options->corridor);
    options->path_options = path_options_take(&job->params, layout);
    fit_prompt(&job->params, layout, &options->presentation);
    uint64_t size = layout_size(layout);
    return fit_format(task, &job->params, layout, options) &&
           check_limit(task, "encoding", "tiles", size, job->limits->max_cells) &&
           (!options->trace || check_limit(task, "trace", "true", size, MAX_TRACED_SIZE)) &&
           (!options->presentation.outlines ||
            check_limit(task, "outlines", "true", size, MAX_SOLID_CELLS)) &&
           (!writer->max_cells ||
            check_limit(task, "format", writer->format.name, size, writer->max_cells)) &&
           memory_estimate_check(job, layout, &options->presentation);
}
