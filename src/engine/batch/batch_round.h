/*
 * One round of a batch's work: some mazes, made on any number of threads, and then kept in order.
 */
#pragma once

#include "analyze/fingerprint_set.h"
#include "base/team.h"
#include "engine/batch/batch_plan.h"
#include "engine/batch/book_warnings.h"

/* Each has an entry for each puzzle of a book. */
typedef struct {
    Report *reports;
    Presentation *presentations;
    KeptWarnings *warnings;
} BookPuzzles;

/* What lasts from one part to the next. */
typedef struct Batch {
    BatchPlan plan;
    FingerprintSet seen;
    BookPuzzles puzzles; /* all NULL in a stream */
} Batch;

/* The rounds of one job. */
typedef struct {
    Job *job;
    Team team;
    struct Candidate *candidates;
    size_t most_candidates;
    bool gave_up; /* the job has failed because a filter keeps too few */
} Rounds;

/* If this fails, do not end them. */
bool batch_rounds_begin(Rounds *rounds, Job *job);

/* Frees a book's puzzles. Returns whether the job is sound. */
bool batch_rounds_end(Rounds *rounds);

/*
 * Adds to the job's output or to the book, and to the Progress, all up to the first maze that
 * fails. Returns whether none did.
 */
bool batch_round_run(Rounds *rounds);
