/* What happens when memory runs out. api_send checks that nothing is kept. */
#include "grid/maze.h"
#include "support/mazes.h"
#include "write/text/text_writer.h"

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
    FOR_EACH_GENERATOR (generator)
        fail_each_allocation(
            TEXT(""), test_format("/maze?size=5&seed=1&trace=true&algorithm=%s", generator->name));
    for (const Solver *solver = solvers; solver->name; solver++)
        fail_each_allocation(TEXT(""), test_format("/maze?size=5&seed=1&solver=%s", solver->name));
    fail_each_allocation(TEXT(""), "/maze?size=3&seed=1&difficulty=9&braid=50&start=farthest&goal="
                                   "farthest&stats=1&encoding=tiles&bias=1");
    fail_each_allocation(TEXT(""),
                         "/maze?size=6&seed=2&locks=2&algorithm=prim&encoding=tiles&corridor=2");
    fail_each_allocation(
        TEXT(""),
        "/maze?size=20&seed=2&locks=1&algorithm=dungeon&outline=circle&start=9,9&braid=9");
    fail_each_allocation(TEXT(""), "/maze?size=3&seed=2&chunk=1,1");
    fail_each_allocation(TEXT(""), "/maze?size=4&seed=2&algorithm=random-fill&solvable=1");
    fail_each_allocation(TEXT(HEART_MASK "\n#"),
                         "/maze?seed=1&shape=hex&algorithm=hunt-and-kill&encoding=graph");
    fail_each_allocation(TEXT(""), "/maze?seed=1&shape=organic&outline=cat&w=2");
}

Test(faults, each_allocation_of_a_writer)
{
    const char *maze = "/maze?size=3&seed=1&solution=true&heatmap=true";
    for (const Writer *writer = writers; writer->write; writer++)
        for (const Shape *const *shape = shapes; *shape; shape++)
            if (shape_can(*shape, writer->needs))
                fail_each_allocation(TEXT(""), test_format("%s&format=%s&shape=%s", maze,
                                                           writer->format.name, (*shape)->name));
    for (const TextStyle *style = text_styles; style->name; style++)
        fail_each_allocation(TEXT(""), test_format("%s&format=text&style=%s", maze, style->name));
}

static void fail_each_allocation_in_reading(const char *query)
{
    fail_each_allocation(reply_text(api_get("/maze?size=3&seed=1&%s", query)), "/solve");
}

Test(faults, each_allocation_of_a_reader)
{
    for (Encoding encoding = 0; encoding_names[encoding]; encoding++)
        fail_each_allocation_in_reading(test_format("encoding=%s", encoding_names[encoding]));
    for (const TextStyle *style = text_styles; style->name; style++)
        fail_each_allocation_in_reading(test_format("format=text&style=%s", style->name));
    fail_each_allocation_in_reading("shape=organic");
    fail_each_allocation_in_reading("format=png");
    fail_each_allocation_in_reading("format=png&cell=2");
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
                             "/mazes?count=2&size=2&seed=1&format=pdf&preview=2",
                             "/maze?size=2&seed=1&format=png&title=A",
                             "/algorithms",
                             "/healthz",
                             "/metrics",
                             "/web/wall.png",
                             "/maze?algorithm=none"};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        fail_each_allocation(TEXT(""), targets[i]);
    fail_each_allocation(TEXT("{\"title\": \"(\", \"seed\": 1, \"count\": 1, \"unique\": true, "
                              "\"sections\": [{\"size\": \"2..3\", \"look\": \"tubes\"}, "
                              "{\"mask\": \"##\\n##\", \"look\": \"round\"}]}"),
                         "/mazes");
    for (long count = 0; count < 3000; count += 97) {
        fail_allocation_after(count);
        cr_expect_eq(api_get("/openapi.json").status, 503);
    }
}

Test(faults, what_can_never_fit_is_refused_before_any_work)
{
    /* Running out in the middle of the work has another code. */
    const char *shape_names[] = {"square", "hex", "triangle"};
    for (size_t i = 0; i < COUNT_OF(shape_names); i++)
        expect_problem(api_get("/maze?size=2048&encoding=graph&shape=%s", shape_names[i]), 400,
                       "limit_exceeded", "--max-memory");
    test_settings.limits.max_memory = (size_t)4 << 20;
    expect_problem(api_get("/maze?size=1000"), 400, "limit_exceeded", "--max-memory");
}

/* Shrinks the memory until the request fails. */
static Reply first_failure(const char *target)
{
    test_settings.limits.max_memory = (size_t)2 << 20;
    Reply reply = api_get("%s", target);
    cr_assert_eq(reply.status, 200, "%s", target);
    while (reply.status == 200) {
        test_settings.limits.max_memory -= test_settings.limits.max_memory / 24;
        reply = api_get("%s", target);
    }
    return reply;
}

Test(faults, the_memory_estimate_refuses_nothing_that_would_have_fitted)
{
    for (const Shape *const *shape = shapes; *shape; shape++) {
        FOR_EACH_GENERATOR (generator) {
            bool has_mesh = shape_can(*shape, GRID_HAS_MESH);
            if (generator->is_random_walk || generator->misleads ||
                (has_mesh && generator != generators[0]) || !shape_can(*shape, generator->needs))
                continue;
            Reply reply = first_failure(test_format(
                "/maze?seed=1&size=%d&solution=false&encoding=graph&shape=%s&algorithm=%s",
                shape_can(*shape, GRID_HAS_RINGS) || has_mesh ? 25 : 51, (*shape)->name,
                generator->name));
            expect_problem(reply, 400, "over_memory_budget", "--max-memory");
            cr_expect_null(reply_header(reply, "Retry-After"));
        }
    }
}

Test(faults, a_million_cells_fit_in_24_bytes_each)
{
    /* Blocks are rounded up, and a sixteenth of the budget is kept for small requests. */
    test_settings.limits.max_memory = 24000000 / 8 * (size_t)9;
    FOR_EACH_GENERATOR (generator)
        if (!generator->is_random_walk && !generator->misleads)
            cr_expect_eq(api_get("/maze?size=1000&seed=1&algorithm=%s", generator->name).status,
                         200, "%s", generator->name);
}
