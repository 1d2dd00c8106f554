/* What is made on several cores is, byte for byte, what is made on one. */
#include "mazed.h"
#include "support/programs.h"
#include "support/server.h"

/* All the parts, with any problem as the last, and then each warning once. */
static Text run_on(unsigned threads, const char *command, const char *query, const char *body)
{
    Buffer out = {.task = test_task()}, warnings = out;
    mazed_result *result = mazed_prepare(command, query, body, text_of(body).size);
    cr_assert(mazed_set_limit(result, MAZED_THREADS, threads));
    while (mazed_next(result)) {
        buffer_append(&out, mazed_data(result), mazed_size(result));
        for (size_t i = 0; i < mazed_notice_count(result); i++)
            if (!strstr(buffer_string(&warnings), mazed_notice_detail(result, i)))
                buffer_put(&warnings, mazed_notice_detail(result, i));
    }
    mazed_free(result);
    buffer_put(&out, buffer_string(&warnings));
    return (Text){buffer_string(&out), out.size};
}

static Text expect_same(const char *command, const char *query, const char *body)
{
    Text one = run_on(1, command, query, body), several = run_on(4, command, query, body);
    cr_expect(one.size == several.size && memcmp(one.data, several.data, one.size) == 0, "%s",
              query);
    return one;
}

Test(cores, make_the_same_batch)
{
    static const char *const queries[] = {
        "count=3000&size=4&include=tokens",
        "count=600&size=3..9&shape=square,hex&offset=50&bias=3",
        "count=2500&size=4&algorithm=wilson&unique=true",
        "count=150&size=4&algorithm=kruskal&unique=true&split=test&offset=70",
        "count=300&size=6&min_steps=20&max_steps=24&start=random",
        "count=200&size=3..6&unique=true&algorithm=prim&split=train",
        "count=150&size=3&algorithm=wilson&unique=true&offset=9&format=tar&pixels=32",
        "count=40&size=3&algorithm=wilson&unique=true&offset=9&format=pdf&per_page=4",
        "count=40&size=2..5&format=pdf&per_page=4"};
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        cr_expect_not(
            text_contains(expect_same("mazes", test_format("seed=1&%s", queries[i]), NULL),
                          TEXT("\"status\"")),
            "%s", queries[i]);
    Text exhausted =
        expect_same("mazes", "seed=1&count=500&size=3&algorithm=wilson&unique=true", NULL);
    cr_expect(text_contains(exhausted, TEXT("Only 192 different")));
    Text broken_off = expect_same(
        "mazes", "seed=5&count=400&size=30&algorithm=random-fill&density=1&via=3,3", NULL);
    cr_expect(text_starts_with(broken_off, TEXT("{\"width\"")) &&
              text_contains(broken_off, TEXT("\"status\"")));
    Text planned =
        expect_same("mazes", "seed=1&format=ndjson&size=4&algorithm=wilson",
                    "{\"sections\":[{\"count\":300},{\"count\":30,\"unique\":true,\"split\":"
                    "\"test\",\"seed\":2},{\"count\":300,\"unique\":true}]}");
    cr_expect_not(text_contains(planned, TEXT("\"status\"")));
}

Test(cores, number_an_archive_without_gaps_where_a_filter_refuses)
{
    Text archive =
        run_on(3, "mazes", "seed=1&count=30&offset=5&size=5&split=test&format=tar", NULL);
    Text names = run_command("tar -t | tr -d '\\n'", archive);
    Buffer expected = {.task = test_task()};
    for (int number = 5; number < 35; number++)
        buffer_printf(&expected, "%06d.png%06d.json", number, number);
    cr_expect_str_eq(names.data, buffer_string(&expected));
}

enum { QUERIES = 600, SIDE = 31 };

/* Some of them are outside the maze, or on its walls. */
static const char *many_queries(const char *maze)
{
    Random random = {5};
    Buffer body = {.task = test_task()};
    buffer_printf(&body, "{\"maze\":%s,\"queries\":[", maze);
    for (int i = 0; i < QUERIES; i++) {
        unsigned ends[4];
        for (size_t j = 0; j < COUNT_OF(ends); j++)
            ends[j] = random_below(&random, SIDE + 1);
        buffer_printf(&body, "%s{\"start\":[%u,%u],\"goal\":[%u,%u]}", i ? "," : "", ends[0],
                      ends[1], ends[2], ends[3]);
    }
    buffer_put(&body, "]}");
    return buffer_string(&body);
}

static const char *terrain(void)
{
    Random random = {6};
    Buffer rows = {.task = test_task()};
    for (int tile = 0; tile < SIDE * SIDE; tile++)
        buffer_printf(&rows, "%s%u",
                      !tile         ? "[["
                      : tile % SIDE ? ","
                                    : "],[",
                      random_below(&random, 10));
    buffer_put(&rows, "]]");
    return buffer_string(&rows);
}

Test(cores, give_the_same_answers_to_queries_and_those_cost_the_least)
{
    const char *const mazes[][3] = {
        {api_get("/maze?seed=1&size=31&shape=hex&braid=60").body, "", "bfs"},
        {api_get("/maze?seed=1&size=31&locks=2").body, "", "bfs"},
        {api_get("/maze?seed=1&size=15&braid=60&encoding=tiles").body, "moves=8", "jps"},
        {terrain(), "costs=values&moves=8&diagonal_cost=sqrt2", "astar"}};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        const char *body = many_queries(mazes[i][0]), *query = mazes[i][1];
        expect_same("solve", query, body);
        const cJSON *found = reply_document(api_post(text_of(body), "/solve?%s", query));
        const cJSON *best =
            reply_document(api_post(text_of(body), "/solve?%s&solver=dijkstra", query));
        size_t solved = 0;
        for (found = json_find(found, "results.0"), best = json_find(best, "results.0"); best;
             found = found->next, best = best->next) {
            cr_assert_str_eq(json_text(found, "error"), json_text(best, "error"));
            cr_assert_str_eq(json_text(found, "solution.cost"), json_text(best, "solution.cost"));
            solved += json_find(found, "solution.cost") &&
                      strcmp(json_string(found, "solution.solver"), mazes[i][2]) == 0;
        }
        cr_expect_gt(solved, QUERIES / 10, "maze %zu", i);
    }
}

Test(cores, answer_queries_all_the_same_if_there_is_no_memory_to_prepare)
{
    Text body = text_of(many_queries(terrain()));
    const char *target = "/solve?costs=values&path=false";
    const cJSON *usual = reply_document(api_post(body, "%s", target));
    size_t answered = 0;
    /* The first few hundred include all that preparing the map makes. */
    for (long count = 0; count < 260; count += 2) {
        fail_allocation_after(count);
        Reply reply = api_post(body, "%s", target);
        cr_assert(fail_allocation_after(-1));
        cr_assert(reply.status == 200 || reply.status == 503, "%ld: %s", count, reply.body);
        if (reply.status == 200 && ++answered)
            cr_assert_str_eq(json_text(reply_json(reply), "results.599.solution.cost"),
                             json_text(usual, "results.599.solution.cost"));
    }
    cr_expect_gt(answered, 3);
}

Test(cores, of_the_service_compress_a_stream_as_one_whole)
{
    TestServer server = server_start("--threads 4");
    const char *const targets[] = {"/mazes?seed=1&count=4000&size=8&include=tokens",
                                   "/mazes?seed=1&count=12&size=300&unique=true",
                                   "/mazes?seed=1&count=500&size=8&format=tar&pixels=64"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        Reply packed = http_send(&server, targets[i], (Extras){.header = "Accept-Encoding: gzip"});
        expect_gzip_of(packed, api_get("%s", targets[i]));
    }
    server_stop(&server);
}

/* The status of the last part, and in `lines` those of all before it. */
static int status_within(size_t memory, unsigned threads, const char *command, const char *query,
                         const char *body, size_t *lines)
{
    mazed_result *result = mazed_prepare(command, query, body, text_of(body).size);
    cr_assert(mazed_set_limit(result, MAZED_THREADS, threads) &&
              mazed_set_limit(result, MAZED_MAX_MEMORY, memory));
    int status = 0;
    for (*lines = 0; mazed_next(result);) {
        status = mazed_status(result);
        for (size_t i = 0; status == 200 && i < mazed_size(result); i++)
            *lines += ((const char *)mazed_data(result))[i] == '\n';
    }
    mazed_free(result);
    return status;
}

Test(cores, make_a_batch_whose_mazes_fit_only_one_at_a_time)
{
    size_t lines = 0;
    for (int size = 800; size <= 1000; size += 100) {
        const char *query = test_format("seed=1&count=5&size=%d", size);
        cr_expect(status_within(16 << 20, 4, "mazes", query, NULL, &lines) == 200 && lines == 5,
                  "%s", query);
    }
}

static const char *with_queries(int count, int side)
{
    Buffer body = {.task = test_task()};
    buffer_put(&body, "{\"queries\":[");
    for (int i = 0; i < count; i++)
        buffer_printf(&body, "%s{\"start\":[%d,%d],\"goal\":[%d,%d]}", i ? "," : "", i * 7 % side,
                      i * 31 % side, i * 53 % side, i * 11 % side);
    buffer_put(&body, "]}");
    return buffer_string(&body);
}

/* At these sizes the map can be prepared, but then not searched. */
Test(cores, give_up_a_prepared_map_that_leaves_no_room)
{
    const char *body = with_queries(600, 300);
    size_t lines = 0;
    for (int size = 350; size <= 360; size += 10) {
        const char *query =
            test_format("seed=1&size=%d&algorithm=random-fill&density=20&path=false", size);
        cr_expect_eq(status_within(16 << 20, 1, "solve", query, body, &lines), 200, "%s", query);
    }
}
