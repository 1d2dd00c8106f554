/*
 * Makes the mazes of a batch plan, in order, as a stream or as a book.
 *
 * The work goes in rounds; see batch_round.c. A stream gives a round that has kept any mazes as a
 * part, and the caller comes back for the next. Between parts only the Progress and the job's
 * lasting task survive. A book needs all its puzzles before it can be laid out, so it runs all the
 * rounds in one part.
 */
#include "engine/batch/batch.h"

#include "engine/batch/batch_round.h"
#include "engine/batch/batch_trial.h"

/* A filtered batch has to make the mazes that `offset` skips, and has nothing to send meanwhile.
 * Such a part runs longer, since a failure can be the reply's status only until the first part is
 * sent. */
#define SILENT_PART_TIME (500 * MILLISECOND)

/* A part that has no maze must at least have left one out, or a search would have no time limit. */
static void run_rounds_of_part(Rounds *rounds)
{
    const Progress *progress = rounds->job->progress, before = *progress;
    Nanos until = clock_now() + SILENT_PART_TIME;
    while (batch_round_run(rounds) && progress->done == before.done)
        if (progress->draws.left_out > before.draws.left_out && clock_now() >= until)
            break;
}

static bool put_part(Job *job, bool is_first)
{
    const BatchWriter *writer = job->progress->batch->plan.writer;
    uint64_t before = job->progress->done;
    Rounds rounds;
    if (!batch_rounds_begin(&rounds, job))
        return false;
    run_rounds_of_part(&rounds);
    if (batch_rounds_end(&rounds))
        return job_continues(job) || !writer->put_end || writer->put_end(&job->out);
    /* A failure in the first part is the whole batch's, unless a filter has given up: the mazes
     * that it found are always given. */
    if ((is_first && !rounds.gave_up) || job->progress->done == before) {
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

/*
 * Several threads hold more mazes at once than one does, and make a longer part. So that the reply
 * does not depend on them, one thread makes the first part, which decides the status, and any part
 * for which there was not enough memory.
 */
static bool put_part_on_idle_cores(Job *job, bool is_first)
{
    Task *task = job->task;
    Cores *cores = task->cores;
    if (cores && !is_first) {
        Progress before = *job->progress;
        if (put_part(job, is_first) || !task_recover_from_lack_of_memory(task))
            return task_ok(task);
        *job->progress = before;
        buffer_free(&job->out);
    }
    task->cores = NULL;
    bool is_put = put_part(job, is_first);
    task->cores = cores;
    return is_put;
}

static bool put_book(Job *job)
{
    Batch *batch = job->progress->batch;
    if (!task_expect_slow(job->task))
        return false;
    size_t count = (size_t)MIN(batch->plan.count, SIZE_MAX);
    batch->puzzles.reports = task_alloc(job->task, count, sizeof(Report));
    batch->puzzles.presentations = task_alloc(job->task, count, sizeof(Presentation));
    batch->puzzles.warnings = task_alloc(job->task, count, sizeof(KeptWarnings));
    Rounds rounds;
    if (!task_ok(job->task) || !batch_rounds_begin(&rounds, job))
        return false;
    bool made = true;
    while (made && job_continues(job))
        made = batch_round_run(&rounds);
    if (made && write_book(job))
        stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    job->holds_warnings = false;
    return batch_rounds_end(&rounds);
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
    return plan->writer->write_book ? put_book(job) : put_part_on_idle_cores(job, is_first);
}
