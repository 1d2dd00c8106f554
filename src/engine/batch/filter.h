/* Which of a batch's mazes are kept. */
#pragma once

#include "analyze/split.h"
#include "engine/params/given_params.h"
#include "write/report.h"

typedef struct {
    bool unique, counts_steps;
    Split split;
    uint64_t least_steps, most_steps;
} Filter;

bool filter_take(Task *task, Params *params, Filter *filter);

static inline bool filter_keeps_all(const Filter *filter)
{
    return !filter->unique && !filter->counts_steps && filter->split == SPLIT_ANY;
}

/* Also false if the task fails. */
bool filter_has_the_steps(Task *task, const Filter *filter, const Report *report);

/* How many mazes in a row may be passed over before it seems that no other will be kept. */
uint64_t filter_patience(uint64_t work_a_maze, uint64_t kept);

/* Says that only so many were found. Returns false. */
bool filter_give_up(Task *task, const Filter *filter, uint64_t found);
