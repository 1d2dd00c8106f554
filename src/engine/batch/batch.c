/*
 * A batch is made in rounds. In each, every thread takes the next slice of mazes, and the slices
 * are then put together in order. A stream's part is one round; a book is as many as it takes.
 * With a filter, each maze depends on those before it, so there is only one slice.
 */
#include "engine/batch/batch.h"

#include "base/platform.h"
#include "engine/batch/batch_search.h"
#include "engine/batch/book_warnings.h"

/* A part may take this long while an offset leaves all out, since a stream that has not begun can
 * still be refused. */
#define SILENT_PART_TIME (500 * MILLISECOND)

/* Among several threads, slices grow until they reach either, so that little time goes to waiting.
 */
#define SLICE_BYTES ((size_t)2 << 20)
#define SLICE_TIME (50 * MILLISECOND)

static const Message may_repeat = {
    "mazes_may_repeat", .parameter = "unique",
    .detail = "There are so few mazes of this size that the batch may repeat some, and share them "
              "with the batch of another seed. Add unique=true, and split= to keep a test set "
              "apart."};

typedef struct Batch {
    BatchPlan plan;
    Seen seen;
    Report *puzzles; /* of a book; NULL in a stream */
} Batch;

typedef struct {
    BatchSearch search;
    Report *puzzles;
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

static bool put_line(Slice *slice, const Assignment *assignment)
{
    BatchSearch *search = &slice->search;
    Task part;
    Report report;
    if (batch_search_find(search, &slice->task, assignment, &part, &report) &&
        !is_leaving_out(search)) {
        report.number = search->next + search->run->offsets;
        params_warn_untaken(&part, &assignment->params);
        assignment->options.writer->write(&part, &report, &assignment->options.presentation,
                                          slice->out);
        stopwatch_lap(search->stopwatch, PHASE_WRITE);
    }
    return task_end_part(&part, &slice->task) && task_ok(slice->out->task);
}

/* A puzzle has to outlive the search for it, so one that was searched for is made again. */
static bool put_puzzle(Slice *slice, const Assignment *assignment)
{
    BatchSearch *search = &slice->search;
    Report *puzzle = &slice->puzzles[search->next];
    if (search->plan->is_filtered) {
        Task part;
        batch_search_find(search, &slice->task, assignment, &part, puzzle);
        if (!task_end_part(&part, &slice->task))
            return false;
    }
    return is_leaving_out(search) || batch_search_make(search, &slice->task, assignment, puzzle);
}

static bool put_next(Slice *slice)
{
    const BatchSearch *search = &slice->search;
    const Run *run = search->run;
    bool (*put)(Slice *, const Assignment *) = slice->puzzles ? put_puzzle : put_line;
    /* The time limit is for each maze. */
    if (!slice->task.quick)
        slice->task.deadline = limits_deadline(search->plan->limits);
    if (!run->varies)
        return put(slice, &run->assignment);
    Task part;
    Assignment assignment;
    uint64_t index = search->draws.left_out + search->next - run->first;
    task_begin_part(&part, &slice->task);
    bool ok =
        batch_plan_assign(&part, search->plan, run, index, &assignment) && put(slice, &assignment);
    return task_end_part(&part, &slice->task) && ok;
}

static void work_through(void *record)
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

static void adjust_stride(Progress *progress, Nanos time, size_t bytes)
{
    if (time < SLICE_TIME && bytes < SLICE_BYTES)
        progress->stride *= 2;
    else if (time > 4 * SLICE_TIME || bytes > 4 * SLICE_BYTES)
        progress->stride /= 2;
}

/* Without a filter, what an offset leaves out need not be made. */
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
    progress->stride = CLAMP(progress->stride, 1, (left - 1) / count + 1);
    for (Slice *slice = slices; slice < slices + count; slice++) {
        uint64_t share = count == 1 ? left : MIN(progress->stride, left);
        slice->search.run = run;
        slice->search.draws = progress->draws;
        slice->search.next = next;
        slice->end = next += share;
        left -= share;
    }
    Nanos began = clock_now();
    platform_run_parallel(work_through, slices, count, sizeof *slices);
    adjust_stride(progress, clock_now() - began, job->out.size);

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
    /* Until the first part has gone, the batch can still fail as a whole. But the mazes that a
     * filter has found are always given, however long they took. */
    if ((is_first && !slices->search.ran_out) || job->progress->done == before) {
        job->progress->done = before;
        return false;
    }
    /* The lines so far can go; the next part will begin with the maze that failed. */
    return task_recover(job->task, job->task->error.code);
}

static bool bind_book(Job *job)
{
    const Batch *batch = job->progress->batch;
    const BatchPlan *plan = &batch->plan;
    Section *sections = task_alloc(job->task, plan->run_count, sizeof *sections);
    if (!sections)
        return false;
    for (size_t i = 0; i < plan->run_count; i++) {
        const Run *run = &plan->runs[i];
        sections[i] = (Section){batch->puzzles + run->first, (size_t)run->count, run->number,
                                &run->assignment.options.presentation};
    }
    Collection book = {plan->title, sections, plan->run_count, job->limits->timeout};
    job->task->deadline = limits_deadline(job->limits);
    return batch_notes_add(job->task, &book) &&
           plan->writer->write_book(job->task, &book, &job->out);
}

static bool put_book(Job *job, size_t threads)
{
    Batch *batch = job->progress->batch;
    if (!task_expect_slow(job->task))
        return false;
    batch->puzzles =
        task_alloc(job->task, (size_t)MIN(batch->plan.count, SIZE_MAX), sizeof(Report));
    Slice *slices = batch->puzzles ? begin_slices(job, threads) : NULL;
    if (!slices)
        return false;
    bool made = true;
    while (made && job_continues(job))
        made = run_round(job, slices, threads);
    if (made && bind_book(job))
        stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    job->holds_warnings = false;
    return end_slices(job, slices, threads);
}

/* The schedule is made under the job's limits, and then outlives the job. */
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

bool run_batch(Job *job)
{
    bool is_first = !job->progress->batch;
    if (is_first && !begin_batch(job))
        return false;
    const BatchPlan *plan = &job->progress->batch->plan;
    job->format = &plan->writer->format;
    job->has_seed = true;
    job->seed = plan->seed;
    job->caution = plan->may_repeat ? &may_repeat : NULL;
    size_t threads = plan->is_filtered ? 1 : CLAMP(job->threads, 1, MAX_PARALLEL);
    return plan->writer->write_book ? put_book(job, threads) : put_part(job, threads, is_first);
}
