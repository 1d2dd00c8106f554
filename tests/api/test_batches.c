#include "support/api.h"

static const char *next_line(Text *lines)
{
    Text line = text_split(lines, '\n');
    return test_format("%.*s\n", (int)line.size, line.data);
}

Test(batches, each_line_is_what_maze_gives_for_its_seed)
{
    const char *options = "w=40&h=30&algorithm=prim&difficulty=hard&stats=true&bias=1";
    Reply batch = api_get("/mazes?count=60&%s", options);
    cr_assert_str_eq(batch.type, "application/x-ndjson");
    cr_expect_gt(batch.parts, 1);
    cr_expect(
        strcmp(
            api_get("/mazes?count=60&seed=%s&%s", reply_header(batch, "Maze-Seed"), options).body,
            batch.body) == 0,
        "a random seed holds from part to part");
    size_t count = 0;
    for (Text lines = reply_text(batch); lines.size; count++) {
        const char *line = next_line(&lines);
        double seed = json_number(reply_json((Reply){.body = line}), "seed");
        cr_assert_str_eq(api_get("/maze?seed=%.0f&%s", seed, options).body, line);
    }
    cr_expect_eq(count, 60);
}

Test(batches, of_neighbouring_seeds_do_not_overlap)
{
    const char *other = api_get("/mazes?seed=2&count=50").body;
    for (Text lines = reply_text(api_get("/mazes?seed=1&count=50")); lines.size;)
        cr_expect_null(strstr(other, next_line(&lines)));
}

Test(batches, stream_in_constant_memory)
{
    test_settings.limits.max_memory = (size_t)1 << 20;
    cr_expect_eq(reply_line_count(api_get("/mazes?count=100000&size=2&seed=1")), 100000);
}

Test(batches, have_limits)
{
    expect_problem(api_get("/mazes?count=100001"), 400, "invalid_parameter", "100000");
    expect_problem(api_get("/mazes?count=100000&size=100"), 400, "limit_exceeded", "268435456");
    expect_problem(api_get("/mazes?count=1001&format=pdf"), 400, "limit_exceeded", "1000 mazes");
    expect_problem(api_get("/mazes?format=svg"), 400, "invalid_parameter", "ndjson, pdf or tar");
}

Test(batches, a_book_gives_each_warning_once)
{
    Reply book = api_get(
        "/mazes?format=pdf&algorithm=random-fill&density=30&moves=4&seed=1&count=9&stats=true");
    const char *expected[] = {"Maze-Warning: stats has no effect",
                              "Maze-Warning: Mazes 3, 4, 6: No path"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const char *first = strstr(book.headers, expected[i]);
        cr_assert_not_null(first, "%s", book.headers);
        cr_expect_null(strstr(first + 1, expected[i]), "%s", book.headers);
    }
}

Test(batches, the_far_end_is_tried_before_anything_is_sent)
{
    expect_problem(api_get("/mazes?count=3&size=3..600&format=tar&shape=hex"), 400,
                   "limit_exceeded", "262144");
    expect_problem(api_get("/mazes?count=3&size=3..40&format=tar&pixels=64"), 400,
                   "conflicting_parameters", "pixels");
    expect_problem(api_get("/mazes?count=200&size=60..5&via=9,9"), 400, "invalid_parameter", "via");
    /* Neither the first nor the last is the one that is too large. */
    expect_problem(api_get("/mazes?count=3&size=60&cell=80&format=tar&shape=square,hex"), 400,
                   "limit_exceeded", "pixels");
    expect_problem(
        api_post(TEXT("{\"sections\":[{\"count\":200,\"size\":30},{\"via\":\"20,20\"}]}"),
                 "/mazes?format=ndjson"),
        422, "malformed_body", "Section 2");
}
