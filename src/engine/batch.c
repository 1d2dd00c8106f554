/*
 * A batch is made in rounds. In each, every thread takes the next slice of mazes, and the slices
 * are then put together in order. A stream's part is one round; a book is as many as it takes.
 * With `unique`, each maze depends on those before it, so there is only one slice.
 */
#include "engine/batch.h"

#include "analyze/seen.h"
#include "base/crew.h"
#include "engine/batch_notes.h"
#include "engine/pipeline.h"
#include "engine/schedule.h"

#include <inttypes.h>

/* A single thread ends its round after either, so that it can be given to other work. */
#define LONE_ROUND_BYTES ((size_t)120 << 10)
#define LONE_ROUND_TIME (10 * MILLISECOND)

/* Among several, slices grow until they reach either, so that little time goes to waiting. */
#define SLICE_BYTES ((size_t)2 << 20)
#define SLICE_TIME (50 * MILLISECOND)

/* So many repeats in a row, beyond twenty for each maze so far, show that there are no others. */
#define PATIENCE_FOR_REPEATS 2000

typedef struct Batch {
    Schedule schedule;
    Seen seen;
    Report *puzzles; /* of a book; NULL in a stream */
} Batch;

typedef struct {
    Batch *batch;
    const Run *run;
    Task task;
    Stopwatch *stopwatch, own_stopwatch;
    Buffer *out, own_out;
    uint64_t next, end;
    uint64_t passed_over, passed_before;
    bool alone;
} Slice;

/* Makes the slice's next candidate. */
static bool make_maze(const Slice *slice, Task *task, const Assignment *assignment, Report *report)
{
    const Run *run = slice->run;
    uint64_t draw = slice->next + slice->passed_over -
                    (run->has_own_seed ? run->first + slice->passed_before : 0);
    Recipe recipe = assignment->recipe;
    recipe.seed = random_at(random_stream(run->seed, STREAM_BATCH), draw) % SHORT_SEED_BOUND;
    Pipeline pipeline = {task, slice->stopwatch, &assignment->options};
    return task_continue(task) &&
           pipeline_generate(&pipeline, &recipe, &assignment->params, report);
}

static bool is_wanted(const Slice *slice, Task *task, const Report *report, bool *wanted)
{
    Seen *seen = &slice->batch->seen;
    uint64_t fingerprint = 0;
    *wanted = true;
    if (!slice->batch->schedule.has_unique)
        return true;
    if (!stats_fingerprint(task, report->carved, &fingerprint))
        return false;
    if (!seen_note(seen, fingerprint, slice->next, wanted))
        return task_take_error(task, seen->task);
    *wanted |= !slice->run->unique;
    return true;
}

/* Leaves `part` begun, with the first candidate that is wanted. */
static bool find_maze(Slice *slice, const Assignment *assignment, Task *part, Report *report)
{
    uint64_t patience = PATIENCE_FOR_REPEATS + 20 * (uint64_t)slice->batch->seen.count;
    for (bool wanted = false;; slice->passed_over++) {
        task_begin_part(part, &slice->task);
        if (!make_maze(slice, part, assignment, report) ||
            !is_wanted(slice, part, report, &wanted) || wanted)
            return task_ok(part);
        if (patience-- == 0)
            return task_fail_for(
                part, ERROR_CONFLICTING_PARAMETERS, "unique",
                "Only %" PRIu64
                " different mazes of this kind were found. Ask for fewer, or for a larger size.",
                slice->next - slice->run->first);
        task_end(part);
    }
}

static bool put_line(Slice *slice, const Assignment *assignment)
{
    Task part;
    Report report;
    if (find_maze(slice, assignment, &part, &report)) {
        params_warn_untaken(&part, &assignment->params);
        assignment->options.writer->write(&part, &report, &assignment->options.presentation,
                                          slice->out);
        stopwatch_lap(slice->stopwatch, PHASE_WRITE);
    }
    return task_end_part(&part, &slice->task) && task_ok(slice->out->task);
}

/* A puzzle has to outlive the search for it, so one that was searched for is made again. */
static bool put_puzzle(Slice *slice, const Assignment *assignment)
{
    Report *puzzle = &slice->batch->puzzles[slice->next];
    if (slice->batch->schedule.has_unique) {
        Task part;
        find_maze(slice, assignment, &part, puzzle);
        if (!task_end_part(&part, &slice->task))
            return false;
    }
    return make_maze(slice, &slice->task, assignment, puzzle);
}

static bool put_next(Slice *slice)
{
    const Schedule *schedule = &slice->batch->schedule;
    const Run *run = slice->run;
    bool (*put)(Slice *, const Assignment *) = slice->batch->puzzles ? put_puzzle : put_line;
    /* The time limit is for each maze. */
    if (!slice->task.quick)
        slice->task.deadline = limits_deadline(schedule->limits);
    if (!run->varies)
        return put(slice, &run->assignment);
    Task part;
    Assignment assignment;
    task_begin_part(&part, &slice->task);
    bool ok = schedule_assign(&part, schedule, run, slice->next - run->first, &assignment) &&
              put(slice, &assignment);
    return task_end_part(&part, &slice->task) && ok;
}

static void *work_through(void *record)
{
    Slice *slice = record;
    Nanos until = clock_now() + LONE_ROUND_TIME;
    while (slice->next < slice->end) {
        uint64_t passed_over = slice->passed_over;
        if (!put_next(slice)) {
            slice->passed_over = passed_over;
            schedule_blame(&slice->task, slice->run);
            break;
        }
        slice->next++;
        if (slice->alone &&
            (slice->out->size >= LONE_ROUND_BYTES || slice->stopwatch->lap_began >= until))
            break;
    }
    return NULL;
}

/* The first slice works with the job's own output and stopwatch, which spares it a copy. */
static Slice *begin_slices(Job *job, size_t count)
{
    Slice *slices = task_alloc(job->task, count, sizeof *slices);
    for (Slice *slice = slices; slices && slice < slices + count; slice++) {
        *slice = (Slice){job->progress->batch, .own_out.task = &slice->task, .alone = count == 1};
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
    const Run *run = progress->batch->schedule.runs;
    while (progress->done - run->first >= run->count)
        run++;
    if (progress->done == run->first)
        progress->passed_before = progress->passed_over;
    uint64_t next = progress->done, left = run->count - (next - run->first);
    progress->stride = CLAMP(progress->stride, 1, (left - 1) / count + 1);
    for (Slice *slice = slices; slice < slices + count; slice++) {
        uint64_t share = count == 1 ? left : MIN(progress->stride, left);
        slice->run = run;
        slice->passed_over = progress->passed_over;
        slice->passed_before = progress->passed_before;
        slice->next = next;
        slice->end = next += share;
        left -= share;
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
        progress->passed_over = slices[i].passed_over;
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

static bool put_part(Job *job, size_t threads)
{
    uint64_t before = job->progress->done;
    Slice *slices = begin_slices(job, threads);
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

static bool bind_book(Job *job)
{
    const Batch *batch = job->progress->batch;
    const Schedule *schedule = &batch->schedule;
    Section *sections = task_alloc(job->task, schedule->run_count, sizeof *sections);
    if (!sections)
        return false;
    for (size_t i = 0; i < schedule->run_count; i++) {
        const Run *run = &schedule->runs[i];
        sections[i] = (Section){batch->puzzles + run->first, (size_t)run->count, run->number,
                                &run->assignment.options.presentation};
    }
    Collection book = {schedule->title, sections, schedule->run_count, job->limits->timeout};
    job->task->deadline = limits_deadline(job->limits);
    return batch_notes_add(job->task, &book) &&
           schedule->writer->write_book(job->task, &book, &job->out);
}

static bool put_book(Job *job, size_t threads)
{
    Batch *batch = job->progress->batch;
    if (!task_expect_slow(job->task))
        return false;
    batch->puzzles =
        task_alloc(job->task, (size_t)MIN(batch->schedule.count, SIZE_MAX), sizeof(Report));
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
    Task *lasting = job->lasting;
    task_end(lasting);
    task_begin_part(lasting, job->task);
    Batch *batch = task_zalloc(lasting, 1, sizeof *batch);
    if (batch && schedule_create(lasting, job, &batch->schedule)) {
        batch->seen.task = lasting;
        *job->progress = (Progress){.count = batch->schedule.count, .batch = batch};
    }
    return task_leave_whole(lasting, job->task);
}

bool run_batch(Job *job)
{
    if (job->progress->done == 0 && !begin_batch(job))
        return false;
    const Schedule *schedule = &job->progress->batch->schedule;
    job->format = &schedule->writer->format;
    job->has_seed = true;
    job->seed = schedule->seed;
    size_t threads = schedule->has_unique ? 1 : CLAMP(job->threads, 1, MAX_CREW);
    return schedule->writer->write_book ? put_book(job, threads) : put_part(job, threads);
}
