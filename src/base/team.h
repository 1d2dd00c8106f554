/*
 * Shares numbered items of work between a task's own thread and any cores that are idle.
 *
 * The work goes in rounds. A round starts a helper thread for each idle core, and every member then
 * takes the next item until none is left. What an item writes is kept apart, so the caller can join
 * the outputs in order, and nothing shows who did which.
 *
 * A helper is never needed. It gives up its item, at its next look at the clock, once other work
 * wants the core or memory runs short. An item that fails in company, for that or any other reason,
 * is done again at the round's end by the task's own thread, alone. Only a failure there counts.
 */
#pragma once

#include "base/buffer.h"

typedef struct Team Team;

typedef struct {
    Task task;  /* a part of the whole, which lasts until team_end */
    Buffer out; /* for an item to append to; emptied before each round */
    void *own;  /* for the work to keep something in, between items; begins as NULL */
    Team *team;
    size_t failed; /* the item that it has left undone */
} Member;

/* Does an item, or fails the member's task. It must be safe to do again after a failure. */
typedef void TeamWork(void *context, Member *member, size_t item);

typedef struct {
    const Buffer *buffer;
    size_t from, size;
} ItemOutput;

struct Team {
    Pacer pacer; /* of the helpers */
    Task *whole;
    Member *members; /* the first is the task's own thread */
    size_t size;
    ItemOutput *outputs;

    /* Of the current round. */
    TeamWork *work;
    void *context;
    size_t count;
    bool is_alone; /* no helper is at work, so a failure counts */
    atomic_size_t next;
    atomic_uint helpers; /* that have not yet stopped */
    atomic_bool is_ending;
    atomic_bool first_has_stopped; /* so the helpers take no more */
};

/*
 * For rounds of up to `most_items`. The team must stay where it is. If this fails, do not end it.
 */
bool team_begin(Team *team, Task *whole, size_t most_items);

/* Passes the members' warnings and any error to the whole, and returns whether that is sound. */
bool team_end(Team *team);

/*
 * Runs a round, and returns how many of the first items are done. That is all, unless the round was
 * ended early, or the next item has failed team_task.
 */
size_t team_run(Team *team, size_t count, TeamWork *work, void *context);

/* From within an item: no further items are begun in this round. */
static inline void team_end_round(Team *team)
{
    atomic_store(&team->is_ending, true);
}

static inline Task *team_task(const Team *team)
{
    return &team->members->task;
}

/* What an item of the last round wrote. */
static inline Text team_output(const Team *team, size_t item)
{
    ItemOutput output = team->outputs[item];
    return (Text){buffer_text(output.buffer).data + output.from, output.size};
}
