/* What happens when memory or time runs out. api_send checks that nothing is kept. */
#include "support/mazes.h"

static void fail_each_allocation(Text body, const char *target)
{
    Request request = {body.size ? TEXT("POST") : TEXT("GET"), text_of(target), body,
                       .accept_encoding = TEXT("gzip")};
    unsigned usual = api_send(request).status;
    for (long count = 0;; count++) {
        fail_allocation_after(count);
        Reply reply = api_send(request);
        if (!fail_allocation_after(-1)) {
            cr_expect(reply.status == usual && count > 0, "%s", target);
            return;
        }
        /* A stream has sent its status by the time that a later part fails. */
        bool refused = reply.status == 503 && reply_header(reply, "Retry-After");
        bool in_stream = reply.parts > 1 || strstr(target, "/mazes");
        /* A quick run may fail and be run again on a worker, if its time ran out first. */
        if (!refused &&
            !(reply.status == usual && (in_stream || api_send(request).size == reply.size)))
            cr_assert_fail("%s, allocation %ld: %u %.200s", target, count, reply.status,
                           reply.body);
    }
}

Test(faults, each_allocation_of_a_generator_or_solver)
{
    for (const Generator *generator = generators; generator->name; generator++)
        fail_each_allocation(
            TEXT(""), test_format("/maze?size=5&seed=1&trace=true&algorithm=%s", generator->name));
    const char *solver_names[] = {"astar", "bidirectional", "tremaux", "dead-end-fill",
                                  "wall-follower"};
    for (size_t i = 0; i < COUNT_OF(solver_names); i++)
        fail_each_allocation(TEXT(""),
                             test_format("/maze?size=5&seed=1&solver=%s", solver_names[i]));
    fail_each_allocation(TEXT(""), "/maze?size=3&seed=1&difficulty=9&braid=50&start=farthest&goal="
                                   "farthest&stats=1&encoding=tiles&bias=1");
    fail_each_allocation(TEXT(""), "/maze?size=4&seed=2&algorithm=random-fill&solvable=1");
    fail_each_allocation(TEXT(HEART_MASK "\n#"),
                         "/maze?seed=1&shape=hex&algorithm=hunt-and-kill&encoding=graph");
}

Test(faults, each_allocation_of_a_writer)
{
    const char *formats[] = {"text",
                             "text&style=box",
                             "text&style=table",
                             "tiled",
                             "svg&heatmap=1&shape=polar",
                             "png&heatmap=1",
                             "png&shape=hex",
                             "pdf"};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        fail_each_allocation(
            TEXT(""), test_format("/maze?size=3&seed=1&solution=true&format=%s", formats[i]));
}

Test(faults, each_allocation_of_a_reader)
{
    const char *formats[] = {"json",
                             "json&encoding=graph",
                             "json&encoding=tiles",
                             "text",
                             "text&style=lines",
                             "text&style=table",
                             "text&style=squares",
                             "png",
                             "png&cell=2"};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        fail_each_allocation(reply_text(api_get("/maze?size=3&seed=1&format=%s", formats[i])),
                             "/solve");
    fail_each_allocation(TEXT("[[0,1],[1,0]]"), "/solve");
    fail_each_allocation(TEXT("[[4,2]]"), "/solve");
    fail_each_allocation(TEXT("maze = [[0, 0], [1, 0],]"), "/solve");
    fail_each_allocation(TEXT("type octile\nheight 1\nwidth 2\nmap\n..\n"), "/solve");
    fail_each_allocation(TEXT("{\"maze\":\"####\\n#SG#\\n####\",\"route\":\"EE\",\"x\":1}"),
                         "/verify");
}

Test(faults, each_allocation_of_the_other_routes)
{
    const char *targets[] = {"/mazes?count=2&size=2&seed=1",
                             "/mazes?count=2&size=2&seed=1&format=pdf",
                             "/algorithms",
                             "/healthz",
                             "/metrics",
                             "/web/wall.png",
                             "/maze?algorithm=none"};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        fail_each_allocation(TEXT(""), targets[i]);
    for (long count = 0; count < 3000; count += 97) {
        fail_allocation_after(count);
        cr_expect_eq(api_get("/openapi.json").status, 503);
    }
}

Test(faults, a_maze_that_can_never_fit_is_not_worth_a_retry)
{
    test_settings.max_memory = (size_t)4 << 20;
    Reply reply = api_get("/maze?size=1000");
    expect_problem(reply, 503, "over_memory_budget", "--max-memory");
    cr_expect_null(reply_header(reply, "Retry-After"));
}

Test(faults, a_million_cells_fit_in_24_bytes_each)
{
    /* Blocks are rounded up, and a sixteenth of the budget is kept for small requests. */
    test_settings.max_memory = 24000000 / 8 * (size_t)9;
    for (const Generator *generator = generators; generator->name; generator++)
        if (!(generator->traits & GENERATOR_WANDERS))
            cr_expect_eq(api_get("/maze?size=1000&seed=1&algorithm=%s", generator->name).status,
                         200, "%s", generator->name);
}

Test(faults, all_long_work_looks_at_the_clock)
{
    test_settings.timeout = 1;
    for (const Generator *generator = generators; generator->name; generator++)
        expect_problem(api_get("/maze?size=1000&algorithm=%s", generator->name), 503, "timeout",
                       "time");
}
