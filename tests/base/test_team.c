#include "base/team.h"
#include "support/api.h"

#include <sched.h>

enum { ITEMS = 40 };

typedef struct {
    Task whole;
    Cores cores;
    Team team;
    size_t failing; /* the first item that fails wherever it is done */
    ErrorCode code;
    atomic_size_t by_helpers, failures;
} Trial;

static void begin(Trial *trial, unsigned cores, unsigned busy)
{
    *trial = (Trial){.cores = {cores, busy}, .failing = ITEMS, .code = ERROR_INVALID_MAZE};
    task_begin(&trial->whole, test_task()->budget);
    trial->whole.cores = &trial->cores;
    cr_assert(team_begin(&trial->team, &trial->whole, ITEMS));
}

static bool is_helper(const Member *member)
{
    return member != member->team->members;
}

/*
 * The first thread lets a helper begin, if there is one, so that the tests do not rest on chance.
 */
static void write_number(void *context, Member *member, size_t item)
{
    Trial *trial = context;
    trial->by_helpers += is_helper(member);
    while (!trial->by_helpers && member->team->helpers)
        sched_yield();
    buffer_put_number(&member->out, item);
    if (item >= trial->failing) {
        trial->failures++;
        task_report(&member->task, FACTS(trial->code), "Item %zu", item);
    }
}

static void expect_numbers(const Team *team, size_t count)
{
    for (size_t item = 0; item < count; item++)
        cr_assert(text_equals(team_output(team, item), test_format("%zu", item)), "%zu", item);
}

Test(team, uses_only_idle_cores_and_gives_them_back)
{
    for (unsigned busy = 1; busy <= 4; busy++) {
        Trial trial;
        begin(&trial, 3, busy);
        cr_assert_eq(team_run(&trial.team, ITEMS, write_number, &trial), ITEMS);
        expect_numbers(&trial.team, ITEMS);
        cr_expect_eq(trial.by_helpers > 0, busy < 3);
        cr_expect_eq(trial.cores.busy, busy);
        cr_expect(team_end(&trial.team));
    }
}

/* A helper's item would never end, but that other work comes for its core. */
static void wait_to_be_stopped(void *context, Member *member, size_t item)
{
    Trial *trial = context;
    write_number(context, member, item);
    if (!is_helper(member))
        return;
    trial->cores.busy += 2;
    while (task_continue(&member->task))
        sched_yield();
}

Test(team, finishes_what_a_helper_gives_up_in_the_middle)
{
    Trial trial;
    begin(&trial, 2, 1);
    cr_assert_eq(team_run(&trial.team, ITEMS, wait_to_be_stopped, &trial), ITEMS);
    expect_numbers(&trial.team, ITEMS);
    cr_expect_eq(trial.by_helpers, 1);
    cr_expect(team_end(&trial.team));
}

static void fail_in_company(void *context, Member *member, size_t item)
{
    write_number(context, member, item);
    if (!member->team->is_alone)
        task_report(&member->task, FACTS(ERROR_OUT_OF_MEMORY), "Another thread has it.");
}

Test(team, does_all_alone_if_nothing_can_be_done_in_company)
{
    Trial trial;
    begin(&trial, 3, 1);
    cr_assert_eq(team_run(&trial.team, ITEMS, fail_in_company, &trial), ITEMS);
    expect_numbers(&trial.team, ITEMS);
    cr_expect(team_end(&trial.team));
}

Test(team, reports_the_earliest_failure)
{
    for (size_t failing = 0; failing < ITEMS; failing++) {
        Trial trial;
        begin(&trial, 4, 1);
        trial.failing = failing;
        cr_assert_eq(team_run(&trial.team, ITEMS, write_number, &trial), failing);
        expect_numbers(&trial.team, failing);
        cr_expect_not(team_end(&trial.team));
        cr_expect_str_eq(trial.whole.error.message.detail, test_format("Item %zu", failing));
    }
}

Test(team, does_not_try_again_what_ran_out_of_time)
{
    Trial trial;
    begin(&trial, 2, 1);
    trial.failing = 0;
    trial.code = ERROR_TIMEOUT;
    cr_expect_eq(team_run(&trial.team, ITEMS, write_number, &trial), 0);
    cr_expect_eq(trial.failures, 2, "one for each thread");
    cr_expect(!team_end(&trial.team) && trial.whole.error.code == ERROR_TIMEOUT);
}

Test(team, has_no_helpers_when_memory_is_short)
{
    Trial trial;
    begin(&trial, 2, 1);
    cr_assert(task_charge(&trial.whole, trial.whole.budget->limit / 2));
    cr_expect_eq(team_run(&trial.team, ITEMS, write_number, &trial), ITEMS);
    cr_expect_eq(trial.by_helpers, 0);
}
