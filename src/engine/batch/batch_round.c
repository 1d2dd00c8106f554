/*
 * A round has two steps.
 *
 * First a team (base/team.h) takes the next draws as candidates. Each is made, put to the filter,
 * and written. That needs nothing from the round's other candidates, since its seed follows from
 * its draw alone.
 *
 * Then one thread goes through them in order, and decides all that does depend on the others: which
 * repeat an earlier one, what number each has, and when to give up. So the output is the same on
 * any number of threads, and wherever the rounds end.
 */
#include "engine/batch/batch_round.h"

#include "engine/batch/batch_search.h"

/* With helpers a round is longer, so that little of it is spent on starting and awaiting them. */
#define SHARED_BYTES_A_THREAD ((size_t)512 << 10)
#define SHARED_TIME (30 * MILLISECOND)
#define MOST_CANDIDATES_A_CORE 512

typedef struct {
    Report report;
    Presentation presentation;
} Puzzle;

typedef struct Candidate {
    bool passes; /* the filter, as far as can be told without the round's other candidates */
    uint64_t fingerprint;
    uint64_t work;  /* see recipe_work */
    Puzzle *puzzle; /* in a book */
    KeptWarnings warnings;
} Candidate;

typedef struct {
    Rounds *rounds;
    Batch *batch;
    BatchSearch first;   /* for the first candidate */
    bool is_leaving_out; /* what passes only counts towards the run's offset */
    uint64_t wanted;     /* before the run ends, or its offset does */
    Nanos began, allowed;
    atomic_size_t passed, bytes;
} Round;

bool batch_rounds_begin(Rounds *rounds, Job *job)
{
    Task *task = job->task;
    const BatchPlan *plan = &job->progress->batch->plan;
    size_t most =
        (size_t)MOST_CANDIDATES_A_CORE * (task->cores && !task->quick ? task->cores->count : 1);
    most = plan->is_filtered ? most : (size_t)MIN(most, plan->count - job->progress->done);
    *rounds = (Rounds){job, .candidates = task_alloc(task, most, sizeof(Candidate)), most};
    job_renew_deadline(job);
    return team_begin(&rounds->team, task, most);
}

bool batch_rounds_end(Rounds *rounds)
{
    return team_end(&rounds->team);
}

/* `task` has all that the candidate allocates. */
static void make_candidate(const Round *round, const BatchSearch *search, Task *task, Buffer *out,
                           Candidate *candidate)
{
    const Run *run = search->run;
    const MazeSettings *settings = &run->settings;
    MazeSettings own;
    Report report;
    if (run->varies) {
        uint64_t index = search->draws.left_out + search->next - run->first;
        if (!batch_plan_settings(task, search->plan, run, index, &own))
            return;
        settings = &own;
    }
    candidate->passes =
        batch_search_try_next(search, task, settings, &report, &candidate->fingerprint);
    candidate->work = search->plan->is_filtered ? recipe_work(&settings->recipe) : 0;
    const Presentation *presentation = &settings->options.presentation;
    if (!candidate->passes || round->is_leaving_out) {
        task->warning_count = 0;
    } else if (round->batch->puzzles.reports) {
        candidate->puzzle = task_alloc(task, 1, sizeof(Puzzle));
        if (candidate->puzzle)
            *candidate->puzzle = (Puzzle){report, *presentation};
    } else {
        report.number = search->next + run->offsets;
        params_warn_untaken(task, &settings->params);
        settings->options.writer->write(task, &report, presentation, out);
        stopwatch_lap(search->stopwatch, PHASE_WRITE);
    }
}

/* Counts a candidate that took these bytes, and was ready at this time. */
static bool is_enough(Round *round, const Candidate *candidate, size_t size, Nanos now)
{
    size_t helpers = atomic_load(&round->rounds->team.helpers);
    size_t passed = atomic_fetch_add(&round->passed, candidate->passes) + candidate->passes;
    size_t bytes = atomic_fetch_add(&round->bytes, size) + size;
    return passed >= round->wanted || now - round->began >= (helpers ? SHARED_TIME : PART_TIME) ||
           bytes >= (helpers ? (1 + helpers) * SHARED_BYTES_A_THREAD : PART_BYTES);
}

static void try_draw(void *context, Member *member, size_t item)
{
    Round *round = context;
    Candidate *candidate = &round->rounds->candidates[item];
    BatchSearch search = round->first;
    Stopwatch unread = {0};
    search.next += item;
    if (member != member->team->members)
        search.stopwatch = &unread;
    if (!member->task.quick)
        task_renew_deadline(&member->task, round->allowed);
    size_t before = member->out.size;
    Task part;
    task_begin_part(&part, &member->task);
    part.is_part = !round->batch->puzzles.reports; /* else each puzzle would keep a whole slab */
    *candidate = (Candidate){0};
    make_candidate(round, &search, &part, &member->out, candidate);
    if (candidate->puzzle)
        task_adopt_memory(&member->task, &part);
    if (task_end_part(&part, &member->task) &&
        book_warnings_keep(&member->task, &candidate->warnings) &&
        is_enough(round, candidate, member->out.size - before, search.stopwatch->lap_began))
        team_end_round(member->team);
    member->task.warning_count = 0;
}

static bool put_in_stream(const Round *round, size_t item)
{
    Job *job = round->rounds->job;
    const KeptWarnings *warnings = &round->rounds->candidates[item].warnings;
    const BatchWriter *writer = round->batch->plan.writer;
    Text bytes = team_output(&round->rounds->team, item);
    for (unsigned i = 0; i < warnings->count; i++)
        task_copy_warning(job->task, warnings->messages[i]);
    if (!task_ok(job->task) || !buffer_append(&job->out, bytes.data, bytes.size))
        return false;
    /* It was numbered as if all before it would be kept. */
    if (writer->renumber && job->progress->done != round->first.next + item)
        writer->renumber(job->out.data + job->out.size - bytes.size, bytes.size,
                         job->progress->done + round->first.run->offsets);
    return true;
}

static bool keep(const Round *round, size_t item)
{
    Progress *progress = round->rounds->job->progress;
    const Candidate *candidate = &round->rounds->candidates[item];
    const BookPuzzles *puzzles = &round->batch->puzzles;
    if (round->is_leaving_out) {
        progress->draws.left_out++;
        progress->draws.passed_over++;
    } else if (candidate->puzzle) {
        puzzles->reports[progress->done] = candidate->puzzle->report;
        puzzles->presentations[progress->done] = candidate->puzzle->presentation;
        puzzles->warnings[progress->done++] = candidate->warnings;
    } else if (put_in_stream(round, item)) {
        progress->done++;
    } else {
        return false;
    }
    progress->draws.refused = 0;
    return true;
}

static bool refuse(const Round *round, const Candidate *candidate)
{
    Job *job = round->rounds->job;
    const Run *run = round->first.run;
    Draws *draws = &job->progress->draws;
    uint64_t found = draws->left_out + job->progress->done - run->first;
    round->rounds->gave_up = draws->refused == filter_patience(candidate->work, found);
    if (round->rounds->gave_up)
        return filter_give_up(job->task, &run->filter, found);
    draws->refused++;
    draws->passed_over++;
    return true;
}

static uint64_t draw_of(const Round *round, size_t item)
{
    return round->first.next + round->first.draws.passed_over + item;
}

static bool repeats(const Round *round, size_t item)
{
    return round->first.run->filter.unique &&
           fingerprint_set_has_before(&round->batch->seen,
                                      round->rounds->candidates[item].fingerprint,
                                      draw_of(round, item));
}

/* Returns how many are kept. The job may fail. */
static uint64_t keep_in_order(const Round *round, size_t count)
{
    Task *task = round->rounds->job->task;
    FingerprintSet *seen = &round->batch->seen;
    uint64_t kept = 0;
    for (size_t item = 0; item < count && kept < round->wanted && task_ok(task); item++) {
        const Candidate *candidate = &round->rounds->candidates[item];
        if (!candidate->passes || repeats(round, item))
            refuse(round, candidate);
        else if (round->batch->plan.has_unique &&
                 !fingerprint_set_add(seen, candidate->fingerprint, draw_of(round, item)))
            task_take_error(task, seen->task);
        else
            kept += keep(round, item);
    }
    return kept;
}

/* Finds the next maze's run. Without a filter, the run's offset is skipped by counting alone. */
static const Run *enter_run(Progress *progress)
{
    const Run *run = progress->batch->plan.runs;
    Draws *draws = &progress->draws;
    while (progress->done - run->first >= run->count)
        run++;
    if (progress->done == run->first && !draws->left_out && !draws->refused) {
        draws->passed_before = draws->passed_over;
        draws->left_out = filter_keeps_all(&run->filter) ? run->offset : 0;
        draws->passed_over += draws->left_out;
    }
    return run;
}

static size_t count_candidates(const Round *round)
{
    const Run *run = round->first.run;
    size_t most = round->rounds->most_candidates;
    if (filter_keeps_all(&run->filter))
        return (size_t)MIN(most, round->wanted);
    /* A maze's settings then depend on how many before it are refused. */
    return run->varies ? 1 : most;
}

bool batch_round_run(Rounds *rounds)
{
    Job *job = rounds->job;
    Task *task = job->task, *making = team_task(&rounds->team);
    Progress *progress = job->progress;
    Batch *batch = progress->batch;
    const Run *run = enter_run(progress);
    uint64_t end = run->first + run->count, to_leave_out = run->offset - progress->draws.left_out;
    Nanos now = clock_now();
    Round round = {
        rounds,
        batch,
        {&batch->plan, run, &batch->seen, &job->stopwatch, progress->done, progress->draws},
        .is_leaving_out = to_leave_out > 0,
        .wanted = to_leave_out ? to_leave_out : end - progress->done,
        .began = now,
        .allowed = task->deadline == NEVER ? NEVER : task->deadline - now};
    size_t count = team_run(&rounds->team, count_candidates(&round), try_draw, &round);
    buffer_reserve(&job->out, atomic_load(&round.bytes));
    uint64_t kept = keep_in_order(&round, count);
    /* Mazes that are refused count against the time of the next that is kept. */
    if (kept)
        job_renew_deadline(job);
    /* A candidate's failure does not count if it was not needed, or is of a maze that repeats. */
    bool is_own_fault = !task_ok(making) && error_blames_request(making->error.code);
    if (kept < round.wanted && !(is_own_fault && repeats(&round, count)))
        task_take_error(task, making);
    task_recover(making, making->error.code);
    if (!task_ok(task))
        return batch_plan_blame(task, run);
    if (progress->done == end)
        progress->draws.left_out = 0;
    if (job->on_progress)
        job->on_progress(progress);
    return true;
}
