/*
 * Makes the mazes of a batch plan, in order, as a stream or as a book.
 *
 * The work goes in rounds. In each, every thread takes the next slice of mazes and writes them to a
 * buffer of its own, and the buffers are then joined in order. A maze's seed follows from its place
 * in the batch, so the output is the same on any number of threads. With a filter, that place
 * depends on how many earlier mazes were refused, so there is only one slice.
 *
 * A stream gives one round as each part, and the caller comes back for the next. Between parts
 * only the Progress and the job's lasting task survive. A book needs all its puzzles before it can
 * be laid out, so it runs all the rounds in one part.
 */
#include "engine/batch/batch.h"

#include "base/platform.h"
#include "engine/batch/batch_search.h"
#include "engine/batch/batch_trial.h"
#include "engine/batch/book_warnings.h"

/* A filtered batch has to make the mazes that `offset` skips, and has nothing to send meanwhile.
 * Such a part runs longer, since a failure can be the reply's status only until the first part is
 * sent. */
#define SILENT_PART_TIME (500 * MILLISECOND)

/* Slices grow to this size or this time, so that threads seldom have to wait for each other. */
#define SLICE_BYTES ((size_t)2 << 20)
#define SLICE_TIME (50 * MILLISECOND)

/* Each has an entry for each puzzle of a book. */
typedef struct {
    Report *reports;
    Presentation *presentations;
    KeptWarnings *warnings;
} BookPuzzles;

typedef struct Batch {
    BatchPlan plan;
    FingerprintSet seen;
    BookPuzzles puzzles; /* all NULL in a stream */
} Batch;

typedef struct {
    BatchSearch search;
    BookPuzzles puzzles;
    Task task;
    Stopwatch own_stopwatch;
    Buffer *out, own_out;
    uint64_t end;
    bool alone;
} Slice;

static bool is_leaving_out(const BatchSearch *search)
{
    return search->draws.left_out < search->run->offset;
}

static bool put_line(Slice *slice, const MazeSettings *settings)
{
    BatchSearch *search = &slice->search;
    Task part;
    Report report;
    if (batch_search_find(search, &slice->task, settings, &part, &report) &&
        !is_leaving_out(search)) {
        report.number = search->next + search->run->offsets;
        params_warn_untaken(&part, &settings->params);
        settings->options.writer->write(&part, &report, &settings->options.presentation,
                                        slice->out);
        stopwatch_lap(search->stopwatch, PHASE_WRITE);
    }
    return task_end_part(&part, &slice->task) && task_ok(slice->out->task);
}

/* A filter's search frees every maze that it tries, so the one that it keeps is made again. */
static bool put_puzzle(Slice *slice, const MazeSettings *settings)
{
    BatchSearch *search = &slice->search;
    Task *task = &slice->task;
    Report *puzzle = &slice->puzzles.reports[search->next];
    if (search->plan->is_filtered) {
        Task part;
        batch_search_find(search, task, settings, &part, puzzle);
        part.warning_count = 0;
        if (!task_end_part(&part, task))
            return false;
    }
    if (is_leaving_out(search))
        return true;
    slice->puzzles.presentations[search->next] = settings->options.presentation;
    return batch_search_make_next(search, task, settings, puzzle) &&
           book_warnings_keep(task, &slice->puzzles.warnings[search->next]);
}

static bool put_next(Slice *slice)
{
    const BatchSearch *search = &slice->search;
    const Run *run = search->run;
    bool is_book = slice->puzzles.reports;
    /* The time limit is for each maze. */
    if (!slice->task.quick)
        slice->task.deadline = limits_deadline(search->plan->limits);
    if (!run->varies)
        return (is_book ? put_puzzle : put_line)(slice, &run->settings);
    MazeSettings settings;
    uint64_t index = search->draws.left_out + search->next - run->first;
    /* A puzzle's settings are needed again when its page is drawn. */
    if (is_book && !is_leaving_out(search))
        return batch_plan_settings(&slice->task, search->plan, run, index, &settings) &&
               put_puzzle(slice, &settings);
    Task part;
    task_begin_part(&part, &slice->task);
    bool ok = batch_plan_settings(&part, search->plan, run, index, &settings) &&
              (is_book ? put_puzzle : put_line)(slice, &settings);
    return task_end_part(&part, &slice->task) && ok;
}

static void make_slice(void *record)
{
    Slice *slice = record;
    BatchSearch *search = &slice->search;
    Nanos began = clock_now();
    while (search->next < slice->end) {
        Draws before = search->draws;
        size_t size = slice->out->size;
        if (!put_next(slice)) {
            search->draws = before;
            slice->out->size = size;
            batch_plan_blame(&slice->task, search->run);
            break;
        }
        bool left_out = is_leaving_out(search);
        search->draws.left_out += left_out;
        search->draws.passed_over += left_out;
        search->next += !left_out;
        Nanos until = began + (left_out ? SILENT_PART_TIME : PART_TIME);
        if (slice->alone &&
            (slice->out->size >= PART_BYTES || search->stopwatch->lap_began >= until))
            break;
    }
}

/* The first slice works with the job's own output and stopwatch, which spares it a copy. */
static Slice *begin_slices(Job *job, size_t count)
{
    Batch *batch = job->progress->batch;
    Slice *slices = task_alloc(job->task, count, sizeof *slices);
    for (Slice *slice = slices; slices && slice < slices + count; slice++) {
        *slice = (Slice){{&batch->plan, .seen = &batch->seen},
                         batch->puzzles,
                         .own_out.task = &slice->task,
                         .alone = count == 1};
        task_begin_part(&slice->task, job->task);
        slice->out = slice == slices ? &job->out : &slice->own_out;
        slice->search.stopwatch = slice == slices ? &job->stopwatch : &slice->own_stopwatch;
    }
    return slices;
}

static void adjust_slice_size(Progress *progress, Nanos time, size_t bytes)
{
    if (time < SLICE_TIME && bytes < SLICE_BYTES)
        progress->slice_size *= 2;
    else if (time > 4 * SLICE_TIME || bytes > 4 * SLICE_BYTES)
        progress->slice_size /= 2;
}

/* Finds the next maze's run. Without a filter, the run's offset is skipped by counting alone. */
static const Run *enter_run(Progress *progress)
{
    const Run *run = progress->batch->plan.runs;
    Draws *draws = &progress->draws;
    while (progress->done - run->first >= run->count)
        run++;
    if (progress->done == run->first && !draws->left_out) {
        draws->passed_before = draws->passed_over;
        draws->left_out = filter_keeps_all(&run->filter) ? run->offset : 0;
        draws->passed_over += draws->left_out;
    }
    return run;
}

/* Keeps all up to the first maze that fails, and returns whether none did. */
static bool run_round(Job *job, Slice *slices, size_t count)
{
    Progress *progress = job->progress;
    const Run *run = enter_run(progress);
    uint64_t next = progress->done, left = run->count - (next - run->first);
    progress->slice_size = CLAMP(progress->slice_size, 1, (left - 1) / count + 1);
    for (Slice *slice = slices; slice < slices + count; slice++) {
        uint64_t share = count == 1 ? left : MIN(progress->slice_size, left);
        slice->search.run = run;
        slice->search.draws = progress->draws;
        slice->search.next = next;
        slice->end = next += share;
        left -= share;
    }
    Nanos began = clock_now();
    platform_run_parallel(make_slice, slices, count, sizeof *slices);
    adjust_slice_size(progress, clock_now() - began, job->out.size);

    for (size_t i = 0; i < count; i++) {
        Text lines = buffer_text(&slices[i].own_out);
        if (!task_ok(job->task) ||
            (lines.size && !buffer_append(&job->out, lines.data, lines.size)))
            return false;
        progress->done = slices[i].search.next;
        progress->draws = slices[i].search.draws;
        if (!task_ok(&slices[i].task))
            return false;
    }
    if (progress->done == run->first + run->count)
        progress->draws.left_out = 0;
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

static bool put_part(Job *job, size_t threads, bool is_first)
{
    const BatchWriter *writer = job->progress->batch->plan.writer;
    uint64_t before = job->progress->done;
    Slice *slices = begin_slices(job, threads);
    if (!slices)
        return false;
    run_round(job, slices, threads);
    if (end_slices(job, slices, threads))
        return job_continues(job) || !writer->put_end || writer->put_end(&job->out);
    /* A failure in the first part is the whole batch's, unless a filter has given up: the mazes
     * that it found are always given. */
    if ((is_first && !slices->search.gave_up) || job->progress->done == before) {
        job->progress->done = before;
        return false;
    }
    /* Sends the lines so far. The next part begins with the maze that failed, and reports it. */
    return task_recover(job->task, job->task->error.code);
}

static bool write_book(Job *job)
{
    const Batch *batch = job->progress->batch;
    const BatchPlan *plan = &batch->plan;
    Section *sections = task_alloc(job->task, plan->run_count, sizeof *sections);
    if (!sections)
        return false;
    for (size_t i = 0; i < plan->run_count; i++) {
        const Run *run = &plan->runs[i];
        sections[i] =
            (Section){batch->puzzles.reports + run->first,
                      batch->puzzles.presentations + run->first, (size_t)run->count, run->number};
    }
    Collection book = {&plan->book, sections, plan->run_count, job->limits->timeout, plan->preview};
    job->task->deadline = limits_deadline(job->limits);
    return book_warnings_give(job->task, &book, batch->puzzles.warnings) &&
           plan->writer->write_book(job->task, &book, &job->out);
}

static bool put_book(Job *job, size_t threads)
{
    Batch *batch = job->progress->batch;
    if (!task_expect_slow(job->task))
        return false;
    size_t count = (size_t)MIN(batch->plan.count, SIZE_MAX);
    batch->puzzles.reports = task_alloc(job->task, count, sizeof(Report));
    batch->puzzles.presentations = task_alloc(job->task, count, sizeof(Presentation));
    batch->puzzles.warnings = task_alloc(job->task, count, sizeof(KeptWarnings));
    Slice *slices = task_ok(job->task) ? begin_slices(job, threads) : NULL;
    if (!slices)
        return false;
    bool made = true;
    while (made && job_continues(job))
        made = run_round(job, slices, threads);
    if (made && write_book(job))
        stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    job->holds_warnings = false;
    return end_slices(job, slices, threads);
}

/* The plan is made under this part's limits, and then kept for the later parts. */
static bool begin_batch(Job *job)
{
    Task *lasting = job_begin_lasting(job);
    Batch *batch = task_zalloc(lasting, 1, sizeof *batch);
    if (batch && batch_plan_create(lasting, job, &batch->plan)) {
        batch->seen.task = lasting;
        *job->progress = (Progress){.count = batch->plan.count, .batch = batch};
    }
    return task_leave_whole(lasting, job->task) && job->progress->batch;
}

static void warn_of_repeats(Job *job)
{
    Task *task = job->task;
    unsigned before = task->warning_count;
    task_warn(task, NOTICE("mazes_may_repeat", .parameter = "unique"),
              "There are so few mazes of this size that the batch may repeat some, and share them "
              "with the batch of another seed. Add unique=true, and split= to keep a test set "
              "apart.");
    if (task->warning_count > before)
        job->batch_warning = task->warnings[before];
}

bool run_batch(Job *job)
{
    bool is_first = !job->progress->batch;
    if (is_first && !begin_batch(job))
        return false;
    const BatchPlan *plan = &job->progress->batch->plan;
    if (is_first && !batch_trial_run(job, plan))
        return false;
    job->format = plan->preview ? plan->writer->format.preview : &plan->writer->format;
    job->has_seed = true;
    job->seed = plan->seed;
    if (is_first && plan->may_repeat)
        warn_of_repeats(job);
    size_t threads = plan->is_filtered ? 1 : CLAMP(job->threads, 1, MAX_PARALLEL);
    return plan->writer->write_book ? put_book(job, threads) : put_part(job, threads, is_first);
}
