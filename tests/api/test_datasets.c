#include "support/programs.h"

#include <stdlib.h>

#define BRIEF "&grid=false&path=false&stats=true"

Test(datasets, splits_part_the_mazes_whatever_the_seed)
{
    static const char *const splits[] = {"train", "validation", "test"};
    static const unsigned tenths[][2] = {{0, 7}, {8, 8}, {9, 9}};
    for (size_t split = 0; split < COUNT_OF(splits); split++) {
        Reply batch =
            api_get("/mazes?size=4&count=60&seed=%zu&split=%s" BRIEF, split, splits[split]);
        cr_assert_eq(reply_line_count(batch), 60);
        for (size_t i = 0; i < 60; i++) {
            uint64_t tenth =
                strtoull(json_string(reply_line(batch, i), "stats.fingerprint"), NULL, 16) % 10;
            cr_assert(tenth >= tenths[split][0] && tenth <= tenths[split][1]);
        }
    }
}

Test(datasets, steps_are_those_of_the_shortest_path)
{
    Reply batch =
        api_get("/mazes?size=6&count=40&seed=1&braid=60&min_steps=12&max_steps=14&solver=dfs");
    for (size_t i = 0; i < 40; i++) {
        const char *query = json_string(reply_line(batch, i), "query");
        Reply again = api_get("/maze?%.*s", (int)(strstr(query, "&solver") - query), query);
        double steps = json_number(reply_document(again), "solution.steps");
        cr_assert(steps >= 12 && steps <= 14, "%s", query);
    }
    expect_problem(api_get("/mazes?min_steps=3&max_steps=2"), 400, "conflicting_parameters",
                   "no maze");
}

Test(datasets, an_offset_gives_the_tail_of_a_longer_batch)
{
    static const char *const options[] = {
        "size=3..9&shape=hex,square", "size=4&unique=true",
        "size=4..6&split=test&min_steps=7&algorithm=prim,kruskal"};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        Reply whole = api_get("/mazes?seed=1&count=300&%s", options[i]);
        Reply tail = api_get("/mazes?seed=1&offset=220&count=80&%s", options[i]);
        cr_assert_eq(reply_line_count(tail), 80);
        cr_expect_str_eq(whole.body + whole.size - tail.size, tail.body, "%s", options[i]);
    }
    cr_expect_eq(api_get("/mazes?offset=999999999999").status, 200);
    expect_problem(api_get("/mazes?offset=99999999&unique=true"), 400, "limit_exceeded",
                   "must still");
}

Test(datasets, filters_that_run_out_say_how_many_there_were)
{
    Reply batch = api_get("/mazes?size=2&count=50&algorithm=wilson&unique=true&seed=1");
    cr_assert_eq(reply_line_count(batch), 5);
    cr_expect_not_null(
        strstr(json_string(reply_line(batch, 4), "detail"), "Only 4 different mazes"));
    expect_problem(api_get("/mazes?size=3&min_steps=9"), 400, "conflicting_parameters", "0 mazes");
}

Test(datasets, a_batch_that_may_repeat_says_so)
{
    cr_expect_not_null(reply_header(api_get("/mazes?size=5&count=400"), "Maze-Warning"));
    cr_expect_null(reply_header(api_get("/mazes?size=5&count=400&unique=true"), "Maze-Warning"));
    cr_expect_null(
        reply_header(api_get("/mazes?size=5&count=400&algorithm=wilson"), "Maze-Warning"));
    cr_expect_null(reply_header(api_get("/mazes?size=9&count=400"), "Maze-Warning"));
}

Test(datasets, a_route_is_optimal_in_every_kind_of_maze)
{
    static const char *const kinds[] = {
        "size=5",
        "shape=hex&size=4",
        "shape=polar&size=4",
        "shape=triangle",
        "shape=upsilon",
        "levels=3",
        "wrap=both",
        "weave=100",
        "locks=2",
        "encoding=tiles&moves=8",
        "size=1",
        "algorithm=random-fill&size=2&density=0&diagonal_cost=sqrt2",
        "shape=polar&size=2"};
    for (size_t i = 0; i < 4 * COUNT_OF(kinds); i++) {
        const cJSON *maze = reply_document(api_get("/maze?seed=%zu&%s&include=route&solution=false",
                                                   i, kinds[i % COUNT_OF(kinds)]));
        const char *body = test_format("{\"route\":%s}", json_text(maze, "route"));
        Reply verdict = api_post(text_of(body), "/verify?%s", json_string(maze, "query"));
        cr_expect_str_eq(json_text(reply_document(verdict), "optimal"), "true", "%s", body);
    }
}

Test(datasets, text_is_unsolved_and_tokens_are_read_back)
{
    Reply reply =
        api_get("/maze?w=7&h=4&seed=2&braid=50&start=3,1&include=text,tokens&style=lines");
    const cJSON *maze = reply_document(reply);
    cr_expect_str_eq(
        json_string(maze, "text"),
        api_get("/maze?%s&format=text&style=lines&solution=false", json_string(maze, "query"))
            .body);
    const cJSON *read = reply_document(api_post(text_of(json_string(maze, "tokens")), "/solve"));
    cr_expect_str_eq(json_text(read, "grid"), json_text(maze, "grid"));
    cr_expect_str_eq(json_text(read, "solution"), json_text(maze, "solution"));
    cr_expect_str_eq(json_text(reply_document(api_post(reply_text(reply), "/solve")), "warnings"),
                     "absent");

    const cJSON *listed = reply_document(
        api_post(TEXT("[\"<ADJLIST_START>\",\"(1,0)\",\"<-->\",\"(0,0)\",\";\",\"<ADJLIST_END>\"]"),
                 "/solve"));
    cr_expect_str_eq(json_text(listed, "grid"), "[[1],[8]]");
    expect_problem(api_post(TEXT("<ADJLIST_START> (0,0) <--> (1,1) ; <ADJLIST_END>"), "/solve"),
                   422, "invalid_maze", "side by side");
    expect_problem(api_post(TEXT("<ADJLIST_START> (0,0) <--> (0,1) ;"), "/solve"), 422,
                   "malformed_body", "<ADJLIST_END>");
    expect_problem(api_get("/maze?shape=hex&include=text"), 400, "conflicting_parameters", "hex");
}

Test(datasets, tar_holds_what_maze_gives)
{
    test_settings.limits.max_memory = (size_t)2 << 20;
    Reply archive = api_get("/mazes?seed=1&count=1500&offset=7&size=6&format=tar&pixels=64");
    cr_assert_gt(archive.size, test_settings.limits.max_memory);
    cr_expect_str_eq(run_command("tar -t | sed -n '1p;$p'", reply_text(archive)).data,
                     "000007.png\n001506.json\n");
    Text document = run_command("tar -xO 000009.json", reply_text(archive));
    const char *query = json_string(reply_json((Reply){.body = document.data}), "query");
    cr_expect_str_eq(document.data, api_get("/maze?%s", query).body);
    Text picture = run_command("tar -xO 000009.png", reply_text(archive));
    Reply alone = api_get("/maze?%s&format=png&pixels=64", query);
    cr_expect(picture.size == alone.size && memcmp(picture.data, alone.body, alone.size) == 0);
}

Test(datasets, streams_are_one_gzip_member_to_their_very_end)
{
    static const char *const targets[] = {"/mazes?seed=1&count=900",
                                          "/mazes?seed=1&count=99&format=tar",
                                          "/mazes?seed=1&count=900&size=3&unique=true"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        Reply packed = api_send((Request){
            .method = TEXT("GET"), .target = text_of(targets[i]), .accept_encoding = TEXT("gzip")});
        cr_expect_gt(packed.parts, 1);
        expect_gzip_of(packed, api_get("%s", targets[i]));
    }
}
