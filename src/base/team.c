#include "base/team.h"

#include "base/platform.h"

#define NO_ITEM SIZE_MAX

static bool has_memory_to_spare(const Budget *budget)
{
    return atomic_load(&budget->used) <= budget->limit / 2;
}

static bool helper_may_go_on(Pacer *pacer, size_t bytes UNUSED, Nanos ahead UNUSED)
{
    const Task *whole = ((Team *)pacer)->whole;
    return atomic_load(&whole->cores->busy) <= whole->cores->count &&
           has_memory_to_spare(whole->budget);
}

bool team_begin(Team *team, Task *whole, size_t most_items)
{
    size_t cores = platform_has_threads() && whole->cores && !whole->quick
                       ? MIN(whole->cores->count, MAX_PARALLEL)
                       : 1;
    size_t size = MAX(MIN(cores, most_items), 1);
    *team = (Team){{helper_may_go_on},
                   whole,
                   task_alloc(whole, size, sizeof(Member)),
                   size,
                   task_alloc(whole, most_items, sizeof(ItemOutput))};
    for (size_t i = 0; team->members && i < size; i++) {
        Member *member = &team->members[i];
        task_begin_part(&member->task, whole);
        member->task.pacer = i ? &team->pacer : whole->pacer;
        member->out = (Buffer){.task = &member->task};
        member->own = NULL;
        member->team = team;
    }
    return task_ok(whole);
}

bool team_end(Team *team)
{
    for (size_t i = 0; i < team->size; i++)
        task_end_part(&team->members[i].task, team->whole);
    task_free(team->whole, team->members);
    task_free(team->whole, team->outputs);
    return task_ok(team->whole);
}

/* Counts up to `wanted` idle cores as busy, and returns how many. */
static unsigned take_idle_cores(const Task *whole, size_t wanted)
{
    if (!platform_has_threads() || !wanted || !has_memory_to_spare(whole->budget))
        return 0;
    Cores *cores = whole->cores;
    unsigned busy = atomic_load(&cores->busy), taken = 0;
    do
        taken = busy < cores->count ? (unsigned)MIN(cores->count - busy, wanted) : 0;
    while (!atomic_compare_exchange_weak(&cores->busy, &busy, busy + taken));
    return taken;
}

static bool do_item(Member *member, size_t item)
{
    Team *team = member->team;
    size_t from = member->out.size;
    if (task_expect_work(&member->task, 0))
        team->work(team->context, member, item);
    team->outputs[item] = (ItemOutput){&member->out, from, member->out.size - from};
    return task_ok(&member->task);
}

static void take_items(Member *member)
{
    Team *team = member->team;
    member->failed = NO_ITEM;
    for (size_t item = 0; member->failed == NO_ITEM && !atomic_load(&team->is_ending) &&
                          !atomic_load(&team->first_has_stopped) &&
                          (item = atomic_fetch_add(&team->next, 1)) < team->count;)
        member->failed = do_item(member, item) ? NO_ITEM : item;
}

static void take_items_in_company(void *record)
{
    Member *member = record;
    Team *team = member->team;
    take_items(member);
    if (member == team->members) {
        atomic_store(&team->first_has_stopped, true);
    } else {
        atomic_fetch_sub(&team->helpers, 1);
        atomic_fetch_sub(&team->whole->cores->busy, 1);
    }
}

/*
 * Goes through the items that these members have left undone, from the earliest. Returns the first
 * that fails for good, or NO_ITEM.
 */
static size_t redo_failed(Team *team, size_t members)
{
    for (;;) {
        Member *earliest = team->members;
        for (Member *member = earliest; member < team->members + members; member++)
            earliest = member->failed < earliest->failed ? member : earliest;
        size_t item = earliest->failed;
        earliest->failed = NO_ITEM;
        if (item == NO_ITEM || !do_item(team->members, item))
            return item;
    }
}

/* Returns the first item that fails for good, or NO_ITEM. Some may not have been begun. */
static size_t run_in_company(Team *team, unsigned helpers)
{
    Member *first = team->members;
    team->is_alone = false;
    atomic_store(&team->helpers, helpers);
    platform_run_parallel(take_items_in_company, first, 1 + helpers, sizeof *first);
    atomic_store(&team->first_has_stopped, false);
    team->is_alone = true;
    /* To try again what ran out of time would take twice the time that is allowed. */
    bool is_late = false;
    size_t failed = NO_ITEM;
    for (Member *member = first; member <= first + helpers; member++) {
        failed = MIN(failed, member->failed);
        if (member->task.error.code == ERROR_TIMEOUT)
            is_late = !task_take_error(&first->task, &member->task);
        if (member != first || !is_late)
            task_recover(&member->task, member->task.error.code);
    }
    return is_late ? failed : redo_failed(team, 1 + helpers);
}

size_t team_run(Team *team, size_t count, TeamWork *work, void *context)
{
    unsigned helpers = take_idle_cores(team->whole, CLAMP(count, 1, team->size) - 1);
    team->work = work;
    team->context = context;
    team->count = count;
    team->is_alone = true;
    atomic_store(&team->next, 0);
    atomic_store(&team->is_ending, false);
    for (size_t i = 0; i <= helpers; i++)
        team->members[i].out.size = 0;
    size_t failed = helpers ? run_in_company(team, helpers) : NO_ITEM;
    if (failed == NO_ITEM) {
        take_items(team->members);
        failed = team->members->failed;
    }
    size_t begun = atomic_load(&team->next);
    return MIN(failed, MIN(begun, count));
}
