#include "engine/commands/single_maze.h"

#include "engine/commands/path_queries.h"
#include "engine/options/age.h"
#include "engine/options/picture_options.h"
#include "engine/options/print_options.h"
#include "engine/options/read_options.h"
#include "engine/options/recipe_options.h"
#include "engine/pipeline.h"
#include "image/posted.h"
#include "read/bare_picture.h"
#include "read/mask_reader.h"
#include "read/reader.h"
#include "read/vector_body.h"

static bool write_report(Job *job, ReportOptions *options, const Report *report)
{
    const Writer *writer = options->writer;
    options->presentation.preview = print_options_take_preview(&job->params, &writer->format);
    params_warn_untaken(job->task, &job->params);
    if (!(options->presentation.overlay ? writer->write_overlay : writer->write)(
            job->task, report, &options->presentation, &job->out))
        return false;
    stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    job->holds_warnings = options->writer->traits & WRITER_IS_DOCUMENT;
    /* A picture that was only shown has no outcome. */
    if (report->maze || report->input.format)
        job->outcome = outcome_names[report->solution.outcome];
    return true;
}

bool run_maze(Job *job)
{
    Mask mask;
    if (!age_imply(&job->params))
        return false;
    if (job->has_body) {
        ReadOptions limits = read_options_for_limits(job->limits);
        read_options_take_page(job, &limits);
        if (!read_mask(job->task, job->body, &limits, &mask))
            return false;
        stopwatch_lap(&job->stopwatch, PHASE_READ);
    }
    const Writer *writer = &writers[params_number(&job->params, PARAM_FORMAT)];
    ReportOptions options = report_options_take(job, writer, !(writer->traits & WRITER_IS_PICTURE));
    Recipe recipe;
    Report report;
    if (!recipe_take(job, job->has_body ? &mask : NULL, &recipe) ||
        !report_options_fit(job, recipe_layout(&recipe), &options))
        return false;
    job->has_seed = true;
    job->seed = recipe.seed;
    Pipeline pipeline = {job->task, &job->stopwatch, &options};
    return pipeline_generate(&pipeline, &recipe, &job->params, &report) &&
           write_report(job, &options, &report);
}

bool run_solve(Job *job)
{
    const Writer *writer = &writers[params_number(&job->params, PARAM_FORMAT)];
    ReportOptions options;
    Pipeline pipeline = {job->task, &job->stopwatch, &options};
    ReadOptions reading;
    Maze maze;
    Report report = {0};
    Queries queries;
    if (!read_options_take(job, &reading))
        return false;
    if (picture_options_want_bare(&job->params, writer) &&
        read_bare_picture(job->task, job->body, &reading, &report.input))
        return picture_options_take_report(job, writer, &report.input, &options) &&
               write_report(job, &options, &report);
    reading.only_route_matters =
        !params_given(&job->params, PARAM_VIA) && !params_given(&job->params, PARAM_RADIUS) &&
        !params_given(&job->params, PARAM_MOVES) && !params_given(&job->params, PARAM_SOLVER);
    if (job->queries.data ? queries_in_file(job->task, job->queries, &reading, &queries)
                          : queries_in_body(job->task, job->body, &reading, &queries))
        return run_queries(job, &reading, &queries);
    if (!task_ok(job->task) || !read_maze(job->task, job->body, &reading, &maze, &report.input)) {
        vector_body_offer_pages(job->task, job->body, &reading);
        return false;
    }
    read_options_take_used(job, &maze, &report.input);
    if (!picture_options_take_report(job, writer, &report.input, &options))
        return false;
    if (!maze.grid.shape) {
        report.shows_solution = options.shows_solution;
        report.solution.outcome =
            report.input.picture->route.count ? OUTCOME_SOLVED : OUTCOME_NO_PATH;
        return write_report(job, &options, &report);
    }
    return report_options_fit(job, grid_layout(&maze.grid), &options) &&
           pipeline_solve(&pipeline, &maze, &report) && write_report(job, &options, &report);
}
