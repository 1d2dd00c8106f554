/*
 * One piece of work: its memory, its deadline, its warnings, and what went wrong.
 *
 * A task owns all that is allocated through it, and task_end frees whatever is left. So code that
 * fails just returns; task_free is only for giving large scratch memory back early. The first
 * error sticks, which lets a run of appends be checked once, at its end.
 *
 * Work that needs memory of its own, such as one maze of a batch, runs as a "part": another task
 * under the same limits, whose error and warnings pass to the "whole" when it ends.
 *
 * The service cannot know beforehand how heavy a request is. It first runs each as a "quick" task
 * on its event loop. One that grows large or slow fails with ERROR_NOT_QUICK, and is run again from
 * the start on a worker, whose Pacer may stop it in the same way to let lighter work go first.
 */
#pragma once

#include "base/budget.h"
#include "base/error.h"

#define MAX_WARNINGS 48

typedef struct Block Block;

/* Lets a scheduler follow how heavy a task turns out to be, and put it off for lighter ones. */
typedef struct Pacer Pacer;
struct Pacer {
    /* Whether work may go on that holds `bytes`, and needs at least `ahead` more time. */
    bool (*allows)(Pacer *pacer, size_t bytes, Nanos ahead);
};

/* The processors that some tasks share. Whoever runs such a task counts its thread as busy. */
typedef struct {
    unsigned count;
    atomic_uint busy;
} Cores;

typedef struct {
    Budget *budget;
    Nanos deadline;
    const atomic_bool *cancelled; /* may be NULL */
    /* A quick task fails with ERROR_NOT_QUICK rather than grow large or pass its deadline. */
    bool quick;
    bool is_part;
    Pacer *pacer; /* may be NULL; its refusal is ERROR_NOT_QUICK too */
    Cores *cores; /* whose idle ones it may use, through team.h; may be NULL */
    /* For tests to compare with: it takes no AVX2 code, and no short cut past cairo. */
    bool keeps_plain;

    Block *blocks;
    Block *slab;        /* one of the blocks, from which small allocations are cut */
    size_t slab_used;   /* in units of sizeof(Block) */
    size_t held, taken; /* bytes in use; bytes taken from the budget, a little ahead of need */

    unsigned warning_count;

    /* These two are large, and task_begin clears only the error's code. */
    Error error;
    const Message *warnings[MAX_WARNINGS];
} Task;

void task_begin(Task *task, Budget *budget);
void task_end(Task *task);

/* Parts of one whole may run on different threads. task_end_part returns whether it is sound. */
void task_begin_part(Task *part, const Task *whole);
bool task_end_part(Task *part, Task *whole);

/* Allows that much time from now. NEVER leaves the deadline as it is. */
static inline void task_renew_deadline(Task *task, Nanos allowed)
{
    if (allowed != NEVER)
        task->deadline = clock_now() + allowed;
}

/* As task_end_part, but the part keeps its memory, and becomes a task with no deadline. */
bool task_leave_whole(Task *part, Task *whole);

/* Makes all of the part's memory the whole's, so that it outlasts the part. */
void task_adopt_memory(Task *whole, Task *part);

/* Fails the task as the other has failed, if it has. Returns whether the task is still sound. */
bool task_take_error(Task *task, const Task *failed);

/* These return NULL only with the task's error set. */
void *task_alloc(Task *task, size_t count, size_t size);
void *task_zalloc(Task *task, size_t count, size_t size);
char *task_format(Task *task, const char *format, ...) PRINTF_LIKE(2);
void task_free(Task *task, void *memory);

/* Frees all but one allocation, such as a reply that has yet to be sent. */
void task_keep_only(Task *task, const void *memory);

/* Counts against the budget, until the task ends, memory that a library allocates by itself. */
bool task_charge(Task *task, size_t bytes);

/* Call before slow work that cannot be interrupted. */
bool task_expect_slow(Task *task);

/* Call before work that will take about this long, so that none is wasted if it must wait. */
bool task_expect_work(Task *task, Nanos time);

/* False, with the error set, once the task has failed, run out of time or been cancelled. */
bool task_continue(Task *task);

/* The same for inner loops: looks at the clock only now and then, as `step` counts up or down. */
static inline bool task_interrupted(Task *task, size_t step)
{
    return RARELY((step & 0x3FFF) == 0x3FFF) && !task_continue(task);
}

/* The same for a loop that takes `count` steps at a time, from `first` on. */
static inline bool task_interrupted_within(Task *task, size_t first, size_t count)
{
    return RARELY((first & 0x3FFF) + count > 0x3FFF) && !task_continue(task);
}

static inline bool task_ok(const Task *task)
{
    return task->error.code == ERROR_NONE;
}

/*
 * The one way to clear the sticky error: if it has this code, forgets it and returns true. The
 * caller then goes on another way, or reports a better error.
 */
bool task_recover(Task *task, ErrorCode code);

static inline bool task_recover_from_lack_of_memory(Task *task)
{
    return task_recover(task, ERROR_OVER_BUDGET) || task_recover(task, ERROR_OUT_OF_MEMORY);
}

/* Does nothing if the task has already failed. */
void task_report(Task *task, Facts facts, const char *format, ...) PRINTF_LIKE(3);

static inline bool task_failed(void)
{
    return false;
}

/* Each records an error and yields false. */
#define task_fail_with(task, facts, ...) (task_report(task, facts, __VA_ARGS__), task_failed())
#define task_fail(task, code, ...) task_fail_with(task, FACTS(code), __VA_ARGS__)
#define task_fail_for(task, code, about, ...)                                                      \
    task_fail_with(task, FACTS(code, .parameter = (about)), __VA_ARGS__)

/*
 * Just after reporting an error, adds parameters that might settle it, such as "wall=0". A caller
 * need not be sure: the engine tries each, and drops any that fails. Offer the likeliest first.
 */
void task_offer(Task *task, const char *query, const char *detail_format, ...) PRINTF_LIKE(3);

/* Keeps a warning, as in task_warn(task, NOTICE("its_code", .line = 3), "A sentence."), unless the
 * task has the same sentence already. */
void task_warn(Task *task, Facts facts, const char *format, ...) PRINTF_LIKE(3);

/* The same, for one that another task has given. */
void task_copy_warning(Task *task, const Message *warning);
