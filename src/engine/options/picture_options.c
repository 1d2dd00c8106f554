#include "engine/options/picture_options.h"

#include "engine/options/print_options.h"
#include "image/posted.h"

bool picture_options_peek(Job *job, ReadOptions *options)
{
    const Params *params = &job->params;
    options->has_start_pixel = params_given(params, PARAM_START_PIXEL);
    options->has_goal_pixel = params_given(params, PARAM_GOAL_PIXEL);
    options->start_pixel = params_peek(params, PARAM_START_PIXEL).point;
    options->goal_pixel = params_peek(params, PARAM_GOAL_PIXEL).point;
    options->has_open_pixel = params_given(params, PARAM_OPEN_PIXEL);
    options->open_pixel = params_peek(params, PARAM_OPEN_PIXEL).point;
    bool two_starts = options->has_start && options->has_start_pixel;
    const char *end = two_starts ? "start" : "goal";
    return !(two_starts || (options->has_goal && options->has_goal_pixel)) ||
           task_fail_with(
               job->task,
               FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = end, .reason = "end_given_twice"),
               "%s and %s_pixel both give the %s. Keep one.", end, end, end);
}

static bool hides_ends(const Params *params)
{
    return params_peek(params, PARAM_MARKERS).number == MARKERS_NONE;
}

bool picture_options_want_bare(const Params *params, const Writer *writer)
{
    return writer->write_overlay && params_peek(params, PARAM_OVERLAY).number &&
           !params_peek(params, PARAM_SOLUTION).number && hides_ends(params);
}

static void take_overlay(Job *job, ReportOptions *options)
{
    Params *params = &job->params;
    Presentation *presentation = &options->presentation;
    params_take(params, PARAM_OVERLAY);
    presentation->has_path_color =
        options->shows_solution && params_given(params, PARAM_PATH_COLOR);
    if (presentation->has_path_color)
        presentation->palette.path = params_number(params, PARAM_PATH_COLOR);
    if (options->writer->traits & WRITER_HAS_PAGES)
        print_options_take_sheet(params, &presentation->page);
    if (options->writer->traits & WRITER_IS_BITMAP)
        print_options_take_frame(job->task, params, presentation);
    if (hides_ends(params))
        presentation->mark_style.markers = (Markers)params_number(params, PARAM_MARKERS);
    presentation->overlay = true;
}

/*
 * Drawn anew, a large robot's map has a pixel or two for each tile, in which the route is lost. So
 * it gets an overlay, unless something is asked of the drawing.
 */
static bool suits_overlay(const Params *params, const Provenance *input)
{
    enum { LARGEST_DRAWN = 300 };
    static const ParamId of_drawing[] = {
        PARAM_OVERLAY, PARAM_CELL, PARAM_WALL_COLOR, PARAM_FLOOR_COLOR, PARAM_HEATMAP,
        PARAM_LOOK,    PARAM_INK,  PARAM_MARKERS,    PARAM_TITLE,       PARAM_CAPTION};
    for (size_t i = 0; i < COUNT_OF(of_drawing); i++)
        if (params_given(params, of_drawing[i]))
            return false;
    return input->is_occupancy && input->picture &&
           MAX(input->picture->image.width, input->picture->image.height) > LARGEST_DRAWN;
}

bool picture_options_take_report(Job *job, const Writer *writer, const Provenance *input,
                                 ReportOptions *options)
{
    Params *params = &job->params;
    bool has_grid = !input->picture || input->picture->has_grid;
    bool wants_overlay = params_peek(params, PARAM_OVERLAY).number || suits_overlay(params, input);
    bool overlays = input->picture && writer->write_overlay && (wants_overlay || !has_grid);
    if (has_grid && !overlays) {
        if (input->picture && writer->write_overlay)
            params_take(params, PARAM_OVERLAY);
        *options = report_options_take(job, writer, true);
        return true;
    }
    *options =
        (ReportOptions){writer, .shows_solution = params_number(params, PARAM_SOLUTION) != 0};
    options->needs_path = options->shows_solution;
    if (has_grid && options->shows_solution && params_given(params, PARAM_SOLVER))
        options->solver = &solvers[params_number(params, PARAM_SOLVER)];
    if (overlays && !wants_overlay && params_given(params, PARAM_OVERLAY))
        task_warn(job->task, NOTICE("overlay_only", .parameter = "overlay"),
                  "The maze has no square grid, so it can be shown only as an overlay.");
    if (overlays) {
        take_overlay(job, options);
        return print_options_check(job->task, writer, &options->presentation);
    }
    params_take_if(params, PARAM_GRID, !params_peek(params, PARAM_GRID).number);
    options->presentation.hides_path =
        !params_take_if(params, PARAM_PATH, options->shows_solution).number;
    return writer->traits & WRITER_IS_DOCUMENT ||
           task_fail_with(job->task,
                          FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "format",
                                .reason = "format_needs_grid", .value = writer->format.name),
                          "format=%s shows only square grids, and the picture has none. Use json, "
                          "svg, png or pdf.",
                          writer->format.name);
}
