/*
 * A batch is made in rounds. In each, every thread takes the next slice of mazes, and the slices
 * are then put together in order. A stream's part is one round; a book is as many as it takes.
 */
#include "engine/batch.h"

#include "base/crew.h"
#include "engine/pipeline.h"
#include "engine/recipe_options.h"

#include <inttypes.h>

/* A single thread ends its round after either, so that it can be given to other work. */
#define LONE_ROUND_BYTES ((size_t)120 << 10)
#define LONE_ROUND_TIME (10 * MILLISECOND)

/* Among several, slices grow until they reach either, so that little time goes to waiting. */
#define SLICE_BYTES ((size_t)2 << 20)
#define SLICE_TIME (50 * MILLISECOND)

typedef struct {
    Job *job;
    Recipe recipe;
    ReportOptions options;
    Report *puzzles; /* of a book; NULL in a stream */
} Batch;

typedef struct {
    const Batch *batch;
    Task task;
    Stopwatch *stopwatch, own_stopwatch;
    Buffer *out, own_out;
    uint64_t next, end;
    bool alone;
} Slice;

static bool make_maze(const Slice *slice, Task *task, Report *report)
{
    const Batch *batch = slice->batch;
    Random seeds = random_stream(batch->job->progress->seed, STREAM_BATCH);
    Recipe recipe = batch->recipe;
    recipe.seed = random_at(seeds, slice->next) % SHORT_SEED_BOUND;
    Pipeline pipeline = {task, slice->stopwatch, &batch->options};
    return task_continue(task) &&
           pipeline_generate(&pipeline, &recipe, &batch->job->params, report);
}

static bool put_line(Slice *slice)
{
    const Batch *batch = slice->batch;
    Task part;
    Report report;
    task_begin_part(&part, &slice->task);
    /* The time limit is for each maze. */
    if (!part.quick)
        part.deadline = limits_deadline(batch->job->limits);
    if (make_maze(slice, &part, &report)) {
        params_warn_untaken(&part, &batch->job->params);
        batch->options.writer->write(&part, &report, &batch->options.presentation, slice->out);
        stopwatch_lap(slice->stopwatch, PHASE_WRITE);
    }
    return task_end_part(&part, &slice->task) && task_ok(slice->out->task);
}

static void *work_through(void *record)
{
    Slice *slice = record;
    Report *puzzles = slice->batch->puzzles;
    Nanos until = clock_now() + LONE_ROUND_TIME;
    while (slice->next < slice->end) {
        if (!(puzzles ? make_maze(slice, &slice->task, &puzzles[slice->next]) : put_line(slice)))
            break;
        slice->next++;
        if (slice->alone &&
            (slice->out->size >= LONE_ROUND_BYTES || slice->stopwatch->lap_began >= until))
            break;
    }
    return NULL;
}

/* The first slice works with the job's own output and stopwatch, which spares it a copy. */
static Slice *begin_slices(const Batch *batch, size_t count)
{
    Job *job = batch->job;
    Slice *slices = task_alloc(job->task, count, sizeof *slices);
    for (Slice *slice = slices; slices && slice < slices + count; slice++) {
        *slice = (Slice){batch, .own_out.task = &slice->task, .alone = count == 1};
        task_begin_part(&slice->task, job->task);
        slice->out = slice == slices ? &job->out : &slice->own_out;
        slice->stopwatch = slice == slices ? &job->stopwatch : &slice->own_stopwatch;
    }
    return slices;
}

static void adjust_stride(Progress *progress, Nanos time, size_t bytes)
{
    if (time < SLICE_TIME && bytes < SLICE_BYTES)
        progress->stride *= 2;
    else if (time > 4 * SLICE_TIME || bytes > 4 * SLICE_BYTES)
        progress->stride /= 2;
}

/* Keeps all up to the first maze that fails, and returns whether none did. */
static bool run_round(Job *job, Slice *slices, size_t count)
{
    Progress *progress = job->progress;
    uint64_t left = progress->count - progress->done, next = progress->done;
    progress->stride = CLAMP(progress->stride, 1, (left - 1) / count + 1);
    for (size_t i = 0; i < count; i++) {
        slices[i].next = next;
        next += count == 1 ? left : MIN(progress->stride, progress->count - next);
        slices[i].end = next;
    }
    Nanos began = clock_now();
    crew_run(work_through, slices, count, sizeof *slices);
    adjust_stride(progress, clock_now() - began, job->out.size);

    for (size_t i = 0; i < count; i++) {
        Text lines = buffer_text(&slices[i].own_out);
        if (!task_ok(job->task) ||
            (lines.size && !buffer_append(&job->out, lines.data, lines.size)))
            return false;
        progress->done = slices[i].next;
        if (!task_ok(&slices[i].task))
            return false;
    }
    if (job->on_progress)
        job->on_progress(progress);
    return true;
}

/* The earliest slice's error is the job's. */
static bool end_slices(Job *job, Slice *slices, size_t count)
{
    for (size_t i = 0; i < count; i++)
        task_end_part(&slices[i].task, job->task);
    return task_ok(job->task);
}

static bool put_part(const Batch *batch, size_t threads)
{
    Job *job = batch->job;
    uint64_t before = job->progress->done;
    Slice *slices = begin_slices(batch, threads);
    if (!slices)
        return false;
    run_round(job, slices, threads);
    if (end_slices(job, slices, threads))
        return true;
    /* Until the first part has gone, the batch can still fail as a whole. */
    if (before == 0 || job->progress->done == before) {
        job->progress->done = before;
        return false;
    }
    /* The lines so far can go; the next part will begin with the maze that failed. */
    return task_recover(job->task, job->task->error.code);
}

static bool put_book(Batch *batch, const BatchWriter *writer, size_t threads)
{
    Job *job = batch->job;
    Presentation *presentation = &batch->options.presentation;
    size_t count = (size_t)MIN(job->progress->count, SIZE_MAX);
    presentation->page_grid = &page_grids[params_number(&job->params, PARAM_PER_PAGE)];
    if (!task_expect_slow(job->task))
        return false;
    batch->puzzles = task_alloc(job->task, count, sizeof(Report));
    Slice *slices = batch->puzzles ? begin_slices(batch, threads) : NULL;
    if (!slices)
        return false;
    params_warn_untaken(job->task, &job->params);
    bool made = true;
    while (made && job_continues(job))
        made = run_round(job, slices, threads);
    if (made && writer->write_book(job->task, batch->puzzles, count, presentation, &job->out))
        stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    job->holds_warnings = false;
    return end_slices(job, slices, threads);
}

static bool check_quotas(const Batch *batch, uint64_t count, bool book)
{
    uint64_t most_cells = book ? MAX_BOOK_CELLS : MAX_BATCH_CELLS;
    uint64_t most_mazes = book ? MAX_BOOK_PUZZLES : MAX_BATCH_COUNT;
    uint64_t cells = count * layout_size(recipe_layout(&batch->recipe));
    return !batch->job->limits->has_quotas || (count <= most_mazes && cells <= most_cells) ||
           task_fail_for(
               batch->job->task, ERROR_LIMIT_EXCEEDED, "count",
               "The limit for a %s is %" PRIu64 " mazes and %" PRIu64 " cells in all, and this "
               "one has %" PRIu64 " and %" PRIu64 ". Ask for several, with different seeds.",
               book ? "book" : "batch", most_mazes, most_cells, count, cells);
}

bool run_batch(Job *job)
{
    const BatchWriter *writer = &batch_writers[params_number(&job->params, PARAM_BATCH_FORMAT)];
    uint64_t count = params_take(&job->params, PARAM_COUNT).number;
    Batch batch = {job, .options = report_options_take(job, writer->writer, true)};
    if (!recipe_take(job, NULL, &batch.recipe) ||
        !report_options_fit(job, recipe_layout(&batch.recipe), &batch.options) ||
        !check_quotas(&batch, count, writer->write_book))
        return false;
    if (job->progress->done == 0)
        *job->progress = (Progress){.seed = batch.recipe.seed, .count = count};
    job->has_seed = true;
    job->seed = job->progress->seed;
    size_t threads = CLAMP(job->threads, 1, MAX_CREW);
    return writer->write_book ? put_book(&batch, writer, threads) : put_part(&batch, threads);
}
