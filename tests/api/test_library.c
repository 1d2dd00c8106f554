/* mazed.h, beside the service. tests/library/installed checks the copy that is installed. */
#include "mazed.h"
#include "support/api.h"

#include <pthread.h>

#define MAZE "#####\n#S G#\n#####\n"
#define LONG_BATCH "count=900&size=8&seed=1"

static const struct {
    const char *command, *query, *body;
} requests[] = {
    {"maze", "w=18&h=10&seed=5"},
    {"maze", "seed=a+b%21&shape=hex&format=png&solution=true"},
    {"maze", "seed=1&format=pdf&title=Caf%C3%A9"},
    {"maze", "seed=1&format=svg&w=9", "## #\n####\n"},
    {"maze", "w=0"},
    {"mazes", LONG_BATCH},
    {"mazes", "count=3&seed=1&format=tar"},
    {"mazes", "seed=1", "{\"sections\":[{\"count\":2,\"size\":5}]}"},
    {"solve", "", MAZE},
    {"solve", "batch=true", "[[0,0]]\n7\n"},
    {"solve", "", "0,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,0,0,0,0\n"},
    {"verify", "w=3&h=2&seed=5", "{\"route\":\"ESE\"}"},
    {"algorithms", ""},
};

static mazed_result *run_request(size_t i)
{
    return mazed_run(requests[i].command, requests[i].query, requests[i].body,
                     text_of(requests[i].body).size);
}

static bool holds(const mazed_result *result, Text bytes)
{
    return mazed_size(result) == bytes.size &&
           memcmp(mazed_data(result), bytes.data, bytes.size) == 0 &&
           mazed_data(result)[bytes.size] == '\0';
}

static void expect_refusal(mazed_result *result, int status, const char *code)
{
    cr_expect_eq(mazed_finish(result), status, "%s", mazed_data(result));
    cr_expect_str_eq(mazed_media_type(result), "application/problem+json");
    cr_expect_str_eq(json_string(reply_json((Reply){.body = mazed_data(result)}), "code"), code);
    cr_expect_not(mazed_next(result));
    mazed_free(result);
}

Test(library, gives_the_bytes_of_the_service)
{
    test_settings.limits = (Limits)DEFAULT_LIMITS;
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const char *target = test_format("/%s?%s", requests[i].command, requests[i].query);
        Reply served = requests[i].body ? api_post(text_of(requests[i].body), "%s", target)
                                        : api_get("%s", target);
        mazed_result *result = run_request(i);
        cr_expect_eq(mazed_status(result), (int)served.status, "%s", target);
        cr_expect_str_eq(mazed_media_type(result), served.type, "%s", target);
        cr_expect(holds(result, reply_text(served)), "%s", target);
        mazed_free(result);
    }
}

static void *count_differences(void *expected)
{
    uintptr_t differences = 0;
    for (size_t i = 0; i < 3 * COUNT_OF(requests); i++) {
        const mazed_result *alone = ((mazed_result **)expected)[i % COUNT_OF(requests)];
        mazed_result *result = run_request(i % COUNT_OF(requests));
        differences += !holds(result, (Text){mazed_data(alone), mazed_size(alone)});
        mazed_free(result);
    }
    return differences ? expected : NULL;
}

Test(library, serves_several_threads_at_once)
{
    mazed_result *expected[COUNT_OF(requests)];
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        expected[i] = run_request(i);
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, (size_t)256 << 10);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        cr_assert_eq(pthread_create(&threads[i], &small_stack, count_differences, expected), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *differs = NULL;
        pthread_join(threads[i], &differs);
        cr_expect_null(differs);
    }
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        mazed_free(expected[i]);
}

Test(library, a_batch_comes_in_parts_on_any_number_of_threads)
{
    const char *query = "count=8000&size=8&seed=1";
    Reply whole = api_get("/mazes?%s", query);
    for (uint64_t threads = 1; threads <= 3; threads += 2) {
        mazed_result *result = mazed_prepare("mazes", query, NULL, 0);
        cr_assert(mazed_set_limit(result, MAZED_THREADS, threads));
        cr_expect_eq(mazed_status(result), 0);
        Buffer joined = {.task = test_task()};
        size_t parts = 0;
        for (; mazed_next(result); parts++) {
            cr_assert_eq(mazed_status(result), 200);
            cr_expect_eq(mazed_data(result)[mazed_size(result) - 1], '\n');
            buffer_append(&joined, mazed_data(result), mazed_size(result));
        }
        cr_expect_gt(parts, 2);
        cr_expect(text_equals(buffer_text(&joined), whole.body));
        mazed_free(result);
    }
}

Test(library, finishing_gives_what_is_left)
{
    Reply whole = api_get("/mazes?" LONG_BATCH);
    mazed_result *result = mazed_prepare("mazes", LONG_BATCH, NULL, 0);
    cr_assert(mazed_next(result));
    Text rest = text_from(reply_text(whole), mazed_size(result));
    for (int again = 0; again < 2; again++) {
        cr_expect_eq(mazed_finish(result), 200);
        cr_expect(holds(result, rest));
    }
    mazed_free(result);
}

Test(library, a_batch_that_fails_later_ends_with_its_problem)
{
    const char *query = "count=50&size=2&unique=true&seed=1";
    mazed_result *result = mazed_prepare("mazes", query, NULL, 0);
    size_t sound = 0;
    while (mazed_next(result) && mazed_status(result) == 200)
        sound += reply_line_count((Reply){.body = mazed_data(result), .size = mazed_size(result)});
    cr_expect_gt(sound, 0);
    expect_refusal(result, 400, "conflicting_parameters");
    expect_refusal(mazed_run("mazes", query, NULL, 0), 400, "conflicting_parameters");
}

Test(library, tells_what_a_picture_cannot_hold)
{
    mazed_result *result = mazed_run("maze", "format=png&bias=3", NULL, 0);
    cr_expect_str_eq(mazed_outcome(result), "solved");
    cr_assert_eq(mazed_notice_count(result), 1);
    cr_expect_str_eq(mazed_notice_code(result, 0), "parameter_ignored");
    cr_expect_null(mazed_notice_code(result, 1));
    const cJSON *notices = reply_json((Reply){.body = mazed_notices(result)});
    cr_expect_str_eq(json_string(notices, "0.parameter"), "bias");
    cr_expect_str_eq(json_string(notices, "0.detail"), mazed_notice_detail(result, 0));
    cr_expect_eq(mazed_notices(result), mazed_notices(result), "asking again takes no memory");
    Reply again = api_get("/maze?format=png&seed=%lld", (long long)mazed_seed(result));
    cr_expect(holds(result, reply_text(again)));
    mazed_free(result);

    result = mazed_run("mazes", "size=5&count=400", NULL, 0);
    cr_expect_str_eq(mazed_notice_code(result, 0), "mazes_may_repeat");
    mazed_free(result);
}

Test(library, answers_queries_beside_a_maze)
{
    const char *queries = "[{\"start\":[3,1],\"goal\":[2,1]}]";
    mazed_result *result = mazed_prepare("solve", NULL, MAZE, strlen(MAZE));
    cr_assert(mazed_set_queries(result, queries, strlen(queries)));
    cr_assert_eq(mazed_finish(result), 200);
    const cJSON *reply = reply_json((Reply){.body = mazed_data(result)});
    cr_expect_eq(json_number(reply, "results.0.solution.steps"), 1);
    cr_expect_eq(mazed_seed(result), -1);
    cr_expect_str_eq(mazed_notices(result), "[]");
    mazed_free(result);
}

static mazed_result *limited(const char *command, const char *query, mazed_limit limit,
                             uint64_t value)
{
    bool solves = strcmp(command, "solve") == 0;
    mazed_result *result = mazed_prepare(command, query, solves ? MAZE : NULL, strlen(MAZE));
    cr_assert(mazed_set_limit(result, limit, value));
    return result;
}

Test(library, keeps_each_limit)
{
    expect_refusal(limited("maze", "size=11", MAZED_MAX_CELLS, 120), 400, "limit_exceeded");
    expect_refusal(limited("solve", "", MAZED_MAX_BODY, strlen(MAZE) - 1), 413, "body_too_large");
    expect_refusal(limited("mazes", "count=9000", MAZED_MAX_MEMORY, 2 << 20), 400,
                   "over_memory_budget");
    expect_refusal(limited("maze", "size=99999x1&algorithm=wilson", MAZED_TIMEOUT_MS, 1), 503,
                   "timeout");
    expect_refusal(limited("mazes", "count=100001", MAZED_QUOTAS, 1), 400, "invalid_parameter");

    mazed_result *result = limited("mazes", "count=100001", MAZED_QUOTAS, 0);
    cr_expect_not(mazed_set_limit(result, MAZED_MAX_CELLS, 0));
    cr_expect(mazed_next(result) && mazed_status(result) == 200);
    cr_expect_not(mazed_set_limit(result, MAZED_MAX_CELLS, 1), "it has begun");
    mazed_free(result);
}

Test(library, never_advises_waiting_for_memory_that_is_all_its_own)
{
    mazed_result *result =
        limited("mazes", "count=30&size=600&algorithm=kruskal&seed=1", MAZED_MAX_MEMORY, 16 << 20);
    cr_expect_not(mazed_set_limit(result, MAZED_MAX_MEMORY, 1000));
    cr_assert(mazed_set_limit(result, MAZED_THREADS, 8));
    expect_refusal(result, 400, "over_memory_budget");
}

static void *cancel(void *result)
{
    mazed_cancel(result);
    return NULL;
}

Test(library, can_be_cancelled_from_another_thread)
{
    pthread_t thread;
    mazed_result *result =
        limited("maze", "size=999999x1&algorithm=wilson", MAZED_TIMEOUT_MS, MAZED_UNLIMITED);
    cr_assert_eq(pthread_create(&thread, NULL, cancel, result), 0);
    mazed_finish(result);
    pthread_join(thread, NULL);
    expect_refusal(result, 503, "cancelled");
}

Test(library, refuses_what_is_no_request)
{
    expect_refusal(mazed_run("healthz", NULL, NULL, 0), 404, "not_found");
    expect_refusal(mazed_run(NULL, NULL, NULL, 0), 404, "not_found");
    expect_refusal(mazed_run("algorithms", NULL, "x", 1), 405, "method_not_allowed");
    expect_refusal(mazed_run("solve", NULL, NULL, 0), 422, "empty_body");
    expect_refusal(mazed_run("maze", NULL, "", 0), 422, "empty_mask");
    expect_refusal(NULL, 503, "out_of_memory");
}

Test(library, survives_the_failure_of_any_allocation)
{
    for (long count = 0;; count++) {
        fail_allocation_after(count);
        mazed_result *result = mazed_run("mazes", "count=2&size=3&bias=1", NULL, 0);
        if (!fail_allocation_after(-1)) {
            cr_expect(count > 10 && mazed_status(result) == 200);
            mazed_free(result);
            return;
        }
        cr_expect_eq(mazed_notice_count(result), 0);
        expect_refusal(result, 503, "out_of_memory");
    }
}
