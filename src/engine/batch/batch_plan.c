#include "engine/batch/batch_plan.h"

#include "engine/batch/front_pages.h"
#include "engine/batch/plan_files.h"
#include "engine/batch/repeat_estimate.h"
#include "engine/options/age.h"
#include "engine/options/print_options.h"
#include "engine/options/read_options.h"
#include "engine/options/recipe_options.h"
#include "engine/params/precedence.h"
#include "read/json/book_plan.h"
#include "read/mask_reader.h"

#include <inttypes.h>
#include <stdio.h>

/* So that a long batch does not fail late, this many mazes from each end of a run have their
 * options checked in advance. In a posted plan, a few also have their grids laid out, to try the
 * masks. */
#define MOST_CHECKED (MAX_BATCH_COUNT / 2)
#define MOST_LAID_OUT 12

/* The members of a plan or of a section that are no parameters. */
typedef struct {
    const Mask *mask; /* may be NULL */
    Text backdrop;    /* its URL, or empty */
} Attachments;

typedef struct {
    Task *task;
    BatchPlan *plan;
    Params shared; /* the job's, over the plan's */
    Attachments attachments;
    PlanFiles files;
    uint64_t cells;
    Recipe smallest; /* the smallest maze of the run that is being checked */
    uint64_t alike;  /* how many of its mazes are that small */
} Planner;

/*
 * Reports a parameter's error again, as a fault of the plan that gave it. `run` is NULL for the
 * plan's top level, and `member` is NULL where the error's own parameter is the one.
 */
static bool blame(Task *task, const Run *run, const PlanMember *member)
{
    Error error = task->error;
    if (!error_blames_request(error.code) || !task_recover(task, error.code))
        return false;
    const char *owner = run ? run->name : "The plan";
    Excerpt name = text_excerpt(member ? member->name : text_of(error.message.parameter));
    char context[256];
    if (member || name.text[0])
        snprintf(context, sizeof context, "%s, member \"%s\": ", owner, name.text);
    else
        snprintf(context, sizeof context, "%s: ", owner);
    Facts facts = message_facts(&error.message);
    facts.code = ERROR_MALFORMED_BODY;
    facts.parameter = name.text;
    facts.section = run ? run->section : 0;
    facts.context = context;
    facts.line = member ? reading_line(member->reading, member->where) : 0;
    facts.column = member ? reading_column(member->reading, member->where) : 0;
    if (error.remedy == REMEDY_SEE_PARAMETERS || error.remedy == REMEDY_RAISE_MAX_CELLS)
        facts.remedy = error.remedy;
    return task_fail_with(task, facts, "%s", error.message.detail);
}

bool batch_plan_blame(Task *task, const Run *run)
{
    return run->name && blame(task, run, NULL);
}

static bool read_mask_of(const Planner *planner, Text value, const Mask **result)
{
    Task *task = planner->task;
    ReadOptions limits = read_options_for_limits(planner->plan->limits);
    Mask *mask = task_alloc(task, 1, sizeof *mask);
    *result = mask;
    return mask && plan_decode_file(task, value, &value) && read_mask(task, value, &limits, mask);
}

/* A number as it was written comes first, since a title or a seed of 2.0 is not one of 2. */
static bool add_member(Params *params, const PlanMember *member)
{
    return params_add(params, member->name, member->value) ||
           (task_recover(params->given.task, ERROR_INVALID_PARAMETER) &&
            params_add(params, member->name, member->in_digits));
}

static bool take_members(const Planner *planner, const Run *run, PlanObject object, Params *params,
                         Attachments *attachments)
{
    Params parsed = params_begin(planner->task, SCOPE_MAZES, planner->plan->limits);
    parsed.is_of_plan = true;
    for (const PlanMember *member = object.members; object.count--; member++) {
        if (text_equals(member->name, "backdrop"))
            attachments->backdrop = member->value;
        else if (text_equals(member->name, "mask")
                     ? !read_mask_of(planner, member->value, &attachments->mask)
                     : !add_member(&parsed, member))
            return blame(planner->task, run, member);
    }
    *params = params_begin(planner->task, SCOPE_MAZES, planner->plan->limits);
    return params_inherit(params, &parsed, NULL);
}

/* These are the whole book's, not defaults for its sections. */
static bool skips_for_section(const Params *params, ParamId id)
{
    return id == PARAM_TITLE || id == PARAM_FIRST || id == PARAM_COVER_ART ||
           params_supersede(params, id);
}

static bool skips_for_masked_section(const Params *params, ParamId id)
{
    return id == PARAM_OUTLINE || id == PARAM_LETTERS || skips_for_section(params, id);
}

bool batch_plan_settings(Task *task, const BatchPlan *plan, const Run *run, uint64_t index,
                         MazeSettings *settings)
{
    Job job = {task, plan->limits};
    if (!params_for_maze(task, &run->params, index, run->offset + run->count, &job.params) ||
        !age_imply(&job.params))
        return false;
    ReportOptions *options = &settings->options;
    *options = report_options_take(&job, plan->writer->writer, true);
    if (plan->writer->write_book)
        print_options_take_book(&job.params, options->shows_solution, &options->presentation.page);
    options->presentation.page.backdrop = print_options_art_of("backdrop", run->backdrop);
    bool ok = recipe_take(&job, run->mask, &settings->recipe) &&
              report_options_fit(&job, recipe_layout(&settings->recipe), options);
    settings->params = job.params;
    return ok;
}

/* Counts cells towards the quota. In a run that does not vary, one recipe stands for all. */
static void tally_maze(Planner *planner, const Run *run, const Recipe *recipe)
{
    uint64_t size = layout_size(recipe_layout(recipe)), count = run->varies ? 1 : run->count;
    planner->cells += size * MIN(count, MAX_BATCH_COUNT);
    if (!planner->alike || size < layout_size(recipe_layout(&planner->smallest))) {
        planner->smallest = (Recipe){.generator = recipe->generator,
                                     .layout = recipe->layout,
                                     .transforms = recipe->transforms};
        planner->alike = 0;
    }
    planner->alike += size == layout_size(recipe_layout(&planner->smallest)) ? count : 0;
}

/* A picture's limits depend on the shape. The first trial is the run's last maze already. */
static void keep_if_largest(Run *run, Layout layout, uint64_t index)
{
    TrialMaze *trial = run->trials + 1, *end = run->trials + run->trial_count;
    while (trial < end && trial->shape != layout.shape)
        trial++;
    if (trial == run->trials + MOST_TRIALS || index == run->trials[0].index ||
        (trial < end && trial->size >= layout_size(layout)))
        return;
    *trial = (TrialMaze){layout.shape, index, layout_size(layout)};
    run->trial_count += trial == end;
}

/* `own` are the parameters that the section itself gave. */
static bool check_maze(Planner *planner, Run *run, Params *own, uint64_t index)
{
    Task part;
    MazeSettings settings;
    bool lays_out = run->name && MIN(index, run->count - 1 - index) < MOST_LAID_OUT;
    task_begin_part(&part, planner->task);
    if (batch_plan_settings(&part, planner->plan, run, run->offset + index, &settings) &&
        (!lays_out || recipe_check(&part, &settings.recipe))) {
        tally_maze(planner, run, &settings.recipe);
        if (run->trial_count && run->varies && settings.options.writer->traits & WRITER_IS_PICTURE)
            keep_if_largest(run, recipe_layout(&settings.recipe), index);
        params_mark_taken(own, &settings.params);
        params_mark_taken(&planner->shared, &settings.params);
    }
    part.warning_count = 0; /* the maze itself will give them */
    return task_end_part(&part, planner->task) && task_continue(planner->task);
}

static bool check_run(Planner *planner, Run *run, Params *own)
{
    BatchPlan *plan = planner->plan;
    planner->alike = 0;
    /* A book is whole before any of it is sent. */
    if (!plan->writer->write_book && (run->varies || run->first > 0))
        run->trials[run->trial_count++].index = run->count - 1;
    if (!batch_plan_settings(planner->task, plan, run, run->offset, &run->settings))
        return false;
    for (uint64_t index = 0; index < (run->varies ? run->count : 1); index++) {
        if (index == MOST_CHECKED)
            index = MAX(index, run->count - MOST_CHECKED);
        if (!check_maze(planner, run, own, index))
            return false;
    }
    /* A book needs no guess, since it sees all its puzzles before it is written. */
    plan->may_repeat |= !run->filter.unique && !plan->writer->write_book &&
                        repeats_are_likely(planner->task, &planner->smallest, planner->alike);
    return task_ok(planner->task);
}

static bool check_offset(const Planner *planner, const Run *run)
{
    uint64_t cells = layout_size(recipe_layout(&run->settings.recipe));
    return !planner->plan->limits->has_quotas || filter_keeps_all(&run->filter) ||
           (run->offset <= MAX_FILTERED_OFFSET && run->offset * cells <= MAX_BATCH_CELLS) ||
           task_fail_for(planner->task, ERROR_LIMIT_EXCEEDED, "offset",
                         "With a filter, the mazes that offset leaves out must still be made. The "
                         "limit for those is %d mazes and %d cells.",
                         MAX_FILTERED_OFFSET, MAX_BATCH_CELLS);
}

static bool check_quotas(const Planner *planner)
{
    const BatchPlan *plan = planner->plan;
    bool book = plan->writer->write_book;
    uint64_t most_cells = book ? MAX_BOOK_CELLS : MAX_BATCH_CELLS;
    uint64_t most_mazes = book ? MAX_BOOK_PUZZLES : MAX_BATCH_COUNT;
    uint64_t fitting =
        MIN(most_mazes, most_cells * MIN(plan->count, MAX_BATCH_COUNT) / MAX(planner->cells, 1));
    return !plan->limits->has_quotas ||
           (plan->count <= most_mazes && planner->cells <= most_cells) ||
           task_fail_with(
               planner->task,
               FACTS(ERROR_LIMIT_EXCEEDED, .parameter = "count", .reason = "too_many_mazes",
                     .count = plan->count, .limit = fitting),
               "The limit for a %s is %" PRIu64 " mazes and %" PRIu64 " cells in all, and this "
               "one has %" PRIu64 " and %" PRIu64 ". Ask for several, with different seeds.",
               book ? "book" : "batch", most_mazes, most_cells, plan->count, planner->cells);
}

/* Takes what concerns the run as a whole, and gives it its place after those before. */
static bool place_run(Planner *planner, Run *run, const Params *own)
{
    BatchPlan *plan = planner->plan;
    Params *params = &run->params;
    bool book = plan->writer->write_book;
    run->first = plan->count;
    run->offset = params_take(params, PARAM_OFFSET).number;
    run->count = params_take(params, PARAM_COUNT).number;
    run->count = MIN(run->count, UINT64_MAX - run->offset);
    if (!filter_take(planner->task, params, &run->filter))
        return false;
    run->offsets = run->offset + (run > plan->runs ? run[-1].offsets : 0);
    run->varies = params_vary(params);
    run->has_own_seed = params_given(own, PARAM_SEED);
    run->seed = run->has_own_seed ? params_peek(own, PARAM_SEED).number : plan->seed;
    if (params_given(own, PARAM_FIRST))
        run->number = params_take_if(params, PARAM_FIRST, book).number;
    else
        run->number = run > plan->runs ? run[-1].number + run[-1].count
                                       : params_take_if(&planner->shared, PARAM_FIRST, book).number;
    /* In a stream, titles only help to read the plan. */
    params_take_if(params, PARAM_TITLE, run->name);
    plan->count += MIN(run->count, UINT64_MAX - plan->count);
    plan->has_unique |= run->filter.unique;
    plan->is_filtered |= !filter_keeps_all(&run->filter);
    bool same_format = &batch_writers[params_number(params, PARAM_BATCH_FORMAT)] == plan->writer;
    return same_format || !params_given(own, PARAM_BATCH_FORMAT) ||
           task_fail_for(planner->task, ERROR_CONFLICTING_PARAMETERS, "format",
                         "All sections go into one file, so give the format in the plan.");
}

static const char *name_of_section(Task *task, PlanObject section, size_t number)
{
    for (size_t i = 0; i < section.count; i++)
        if (text_equals(section.members[i].name, "title"))
            return task_format(task, "Section %zu (\"%s\")", number,
                               text_excerpt(section.members[i].value).text);
    return task_format(task, "Section %zu", number);
}

/* A stream of documents shows none of them. */
static bool load_files(Planner *planner, Run *run, Text backdrop)
{
    const BatchWriter *writer = planner->plan->writer;
    bool in_grey = params_peek(&run->params, PARAM_INK).number == INK_BLACK;
    return !(writer->writer->traits & WRITER_IS_PICTURE) ||
           (plan_files_attach(&planner->files, &run->params) &&
            (!backdrop.size || !writer->write_book ||
             plan_files_picture(&planner->files, "backdrop", backdrop, in_grey, &run->backdrop)));
}

/* `section` is NULL without a plan. */
static bool add_run(Planner *planner, const PlanObject *section)
{
    Task *task = planner->task;
    BatchPlan *plan = planner->plan;
    Run *run = &plan->runs[plan->run_count++];
    Params own = params_begin(task, SCOPE_MAZES, plan->limits);
    *run = (Run){section ? name_of_section(task, *section, plan->run_count) : NULL, plan->run_count,
                 own};
    Attachments attachments = {.backdrop = planner->attachments.backdrop};
    if (section && !take_members(planner, run, *section, &own, &attachments))
        return false;
    bool own_mask = attachments.mask, book = plan->writer->write_book;
    run->mask =
        own_mask || params_have_silhouette(&own) ? attachments.mask : planner->attachments.mask;
    bool (*skips)(const Params *, ParamId) =
        own_mask ? skips_for_masked_section : skips_for_section;
    if (!params_inherit(&run->params, &own, NULL) ||
        !params_inherit(&run->params, &planner->shared, section || book ? skips : NULL))
        return false;
    if (!load_files(planner, run, attachments.backdrop) || !place_run(planner, run, &own) ||
        !check_run(planner, run, &own) || !check_offset(planner, run) || !check_quotas(planner))
        return batch_plan_blame(task, run);
    if (book)
        params_warn_untaken(task, &own);
    return task_ok(task);
}

/*
 * After the runs, since the first has the typeface. `query` has what the plan itself did not give.
 */
static bool take_whole_book(Planner *planner, const BookPlan *book_plan, const Params *query)
{
    Task *task = planner->task;
    BookStyle *book = &planner->plan->book;
    if (!front_pages_take(task, book_plan, book))
        return false;
    if (plan_files_attach(&planner->files, &planner->shared))
        print_options_take_whole_book(task, &planner->shared, book);
    if (task_ok(task) &&
        front_pages_check(task, planner->plan->runs->settings.options.presentation.typeface, book))
        return true;
    const Param *blamed = params_lookup(query, text_of(task->error.message.parameter));
    return !(blamed && params_given(query, blamed->id)) && blame(task, NULL, NULL);
}

bool batch_plan_create(Task *task, const Job *job, BatchPlan *plan)
{
    *plan = (BatchPlan){job->limits};
    Planner planner = {task, plan, params_begin(task, SCOPE_MAZES, job->limits),
                       .files = {job->limits, {.task = task}}};
    Params *shared = &planner.shared, top;
    ReadOptions limits = read_options_for_limits(job->limits);
    BookPlan book_plan = {.section_count = 1};
    if (!params_inherit(shared, &job->params, NULL))
        return false;
    if (job->has_body &&
        (!plan_read(task, job->body, &limits, &book_plan) ||
         !take_members(&planner, NULL, book_plan.top, &top, &planner.attachments) ||
         !params_inherit(shared, &top, params_supersede) ||
         (!params_given(shared, PARAM_BATCH_FORMAT) &&
          !params_add(shared, TEXT("format"), TEXT("pdf")))))
        return false;
    plan->writer = &batch_writers[params_number(shared, PARAM_BATCH_FORMAT)];
    plan->seed = seed_take(shared);
    plan->preview = print_options_take_preview(shared, &plan->writer->format);
    plan->runs = task_alloc(task, book_plan.section_count, sizeof(Run));
    for (size_t i = 0; plan->runs && i < book_plan.section_count; i++)
        if (!add_run(&planner, job->has_body ? &book_plan.sections[i] : NULL))
            return false;
    if (plan->runs && plan->writer->write_book &&
        take_whole_book(&planner, &book_plan, &job->params))
        params_warn_untaken(task, shared);
    return task_ok(task);
}
