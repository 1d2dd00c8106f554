/*
 * One run of a command, or one part of it, as plain data. The caller fills in the first half of a
 * Job, and after the run reads the second; if the run fails, the task has the error.
 */
#pragma once

#include "engine/params/given_params.h"
#include "write/writer.h"

typedef enum { PHASE_GENERATE, PHASE_READ, PHASE_SOLVE, PHASE_WRITE, PHASE_COUNT } Phase;

typedef struct {
    Nanos lap_began, phases[PHASE_COUNT];
} Stopwatch;

/* Counts the time since the last lap towards this phase. */
static inline void stopwatch_lap(Stopwatch *stopwatch, Phase phase)
{
    Nanos now = clock_now();
    stopwatch->phases[phase] += MAX(now - stopwatch->lap_began, 1);
    stopwatch->lap_began = now;
}

/* A stream's part ends after either, so that its thread can be given to other work. */
#define PART_BYTES ((size_t)120 << 10)
#define PART_TIME (10 * MILLISECOND)

/* How many of its series of seeds a batch has skipped; see batch_search.h. */
typedef struct {
    uint64_t passed_over;   /* by filters and offsets, in all */
    uint64_t passed_before; /* the same, when the current run began */
    uint64_t left_out;      /* how much of the current run's offset has been skipped */
    uint64_t refused;       /* by the filter, since it last let one pass */
} Draws;

/* How far a stream has come. It begins as zeros, and is kept from one part to the next. */
typedef struct {
    uint64_t done, count; /* mazes; or the bytes of a body of lines */
    Draws draws;
    struct Batch *batch;
    const char *lines; /* with batch=true: a copy of the body */
    size_t line;       /* the number of the last that was answered */
} Progress;

typedef struct {
    Task *task; /* owns the output, and has the warnings */
    const Limits *limits;
    Params params;
    Text body;
    Text queries;  /* for solve, from a file beside the body; its data is NULL if there is none */
    bool is_line;  /* the body is one of many */
    bool has_body; /* an empty one differs from none */
    Progress *progress;
    /* Holds what a batch keeps from part to part. The caller begins it, and ends it after the
     * last. */
    Task *lasting;
    void (*on_progress)(const Progress *progress); /* may be NULL; called on the job's thread */

    Buffer out;
    const FileFormat *format;
    bool holds_warnings;          /* the output has a place for them */
    const Message *batch_warning; /* one of the task's, that no document holds; or NULL */
    const char *outcome;          /* of a single maze; else NULL */
    bool has_seed;
    uint64_t seed;
    Stopwatch stopwatch;
} Job;

/* After a run: whether the output was only a part. Another job with this Progress has the next. */
static inline bool job_continues(const Job *job)
{
    return job->progress->done < job->progress->count;
}

/* The time limit is for each maze of a batch, or each line. A quick task gets no more time. */
static inline void job_renew_deadline(const Job *job)
{
    if (!job->task->quick)
        job->task->deadline = limits_deadline(job->limits);
}

/* Empties the lasting task, and puts it under the job's limits until task_leave_whole. */
static inline Task *job_begin_lasting(Job *job)
{
    task_end(job->lasting);
    task_begin_part(job->lasting, job->task);
    return job->lasting;
}
