#include "support/programs.h"

#include <stdlib.h>

#define BRIEF "&grid=false&path=false&stats=true"

static const cJSON *line_of(Reply reply, size_t index)
{
    Text lines = reply_text(reply), line = text_split(&lines, '\n');
    while (index--)
        line = text_split(&lines, '\n');
    return reply_json((Reply){.body = test_format("%.*s", (int)line.size, line.data)});
}

static size_t count_lines(Reply reply)
{
    size_t count = 0;
    for (size_t i = 0; i < reply.size; i++)
        count += reply.body[i] == '\n';
    return count;
}

Test(datasets, splits_part_the_mazes_whatever_the_seed)
{
    static const char *const splits[] = {"train", "validation", "test"};
    static const unsigned tenths[][2] = {{0, 7}, {8, 8}, {9, 9}};
    for (size_t split = 0; split < COUNT_OF(splits); split++) {
        Reply batch =
            api_get("/mazes?size=4&count=60&seed=%zu&split=%s" BRIEF, split, splits[split]);
        cr_assert_eq(count_lines(batch), 60);
        for (size_t i = 0; i < 60; i++) {
            uint64_t tenth =
                strtoull(json_string(line_of(batch, i), "stats.fingerprint"), NULL, 16) % 10;
            cr_assert(tenth >= tenths[split][0] && tenth <= tenths[split][1]);
        }
    }
}

Test(datasets, steps_are_those_of_the_shortest_path)
{
    Reply batch =
        api_get("/mazes?size=6&count=40&seed=1&braid=60&min_steps=12&max_steps=14&solver=dfs");
    for (size_t i = 0; i < 40; i++) {
        const char *query = json_string(line_of(batch, i), "query");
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
        cr_assert_eq(count_lines(tail), 80);
        cr_expect_str_eq(whole.body + whole.size - tail.size, tail.body, "%s", options[i]);
    }
    cr_expect_eq(api_get("/mazes?offset=999999999999").status, 200);
    expect_problem(api_get("/mazes?offset=99999999&unique=true"), 400, "limit_exceeded",
                   "must still");
}

Test(datasets, filters_that_run_out_say_how_many_there_were)
{
    Reply batch = api_get("/mazes?size=2&count=50&algorithm=wilson&unique=true&seed=1");
    cr_assert_eq(count_lines(batch), 5);
    cr_expect_not_null(strstr(json_string(line_of(batch, 4), "detail"), "Only 4 different mazes"));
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

static const cJSON *verdict_for(const char *route)
{
    const char *line = test_format("{\"query\":\"w=3&h=2&seed=5\",\"route\":%s}", route);
    return line_of(api_post(text_of(line), "/verify?batch=true"), 0);
}

Test(grading, takes_routes_as_models_write_them)
{
    static const char *const routes[] = {"\"RDR.\"",
                                         "\"RD R\"",
                                         "[\"R\",\"D\",\"R\"]",
                                         "\"Right, down, right!\"",
                                         "\"→↓→\"",
                                         "\"➡️ ⬇️ ➡️\"",
                                         "\">v>\"",
                                         "\"R-D-R\"",
                                         "\"<|right|><|down|><|right|>\"",
                                         "\"E SE.\"",
                                         "\"[0,0] -> [1,0] -> [1,1] -> [2,1]\"",
                                         "\"[(0, 0), (1, 0), (1, 1), (2, 1)]\"",
                                         "\"(0,0) (0,1) (1,1) (1,2)\"",
                                         "\"<PATH_START> (0,0) (0,1) (1,1) (1,2) <PATH_END>\"",
                                         "[[0,0],[1,0],[1,1],[2,1]]"};
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        cr_expect_str_eq(json_text(verdict_for(routes[i]), "optimal"), "true", "%s", routes[i]);
    cr_expect_str_eq(json_string(verdict_for("\"E SE\""), "first_error.reason"), "not_adjacent",
                     "the strict reading comes first");
}

Test(grading, what_cannot_be_read_is_a_verdict)
{
    static const char *const cases[][2] = {{"\"R then D\"", "then"},
                                           {"null", "null"},
                                           {"\"\\ud83d\"", "\\ud83d"},
                                           {"\"...\"", "..."},
                                           {"[\"R\",1]", "[\"R\",1]"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *verdict = verdict_for(cases[i][0]);
        cr_expect_str_eq(json_string(verdict, "first_error.reason"), "unreadable");
        cr_expect_str_eq(json_string(verdict, "first_error.text"), cases[i][1]);
    }
    const cJSON *cut = verdict_for("\"x€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€\"");
    for (Text quoted = text_of(json_string(cut, "first_error.text")); quoted.size;)
        cr_assert_neq(text_next_char(&quoted), NOT_A_CHAR);
    expect_problem(api_post(TEXT("{\"route\":\"R then D\"}"), "/verify?seed=1"), 422,
                   "malformed_body", "then");
}

Test(grading, a_bad_line_spoils_only_itself)
{
    Buffer body = {.task = test_task()};
    for (int i = 0; i < 1000; i++)
        buffer_printf(
            &body, "{\"id\":%d,\"grid\":[[0,0]]}\r\n\n{\"id\":[%d],\"grid\":[[1]]}\n{bad\n", i, i);
    Reply answers = api_post(buffer_text(&body), "/solve?batch=true&path=false");
    cr_assert(count_lines(answers) == 3000 && answers.parts > 1);
    cr_expect_str_eq(answers.type, "application/x-ndjson");
    cr_expect_eq(json_number(line_of(answers, 2997), "id"), 999);
    cr_expect_str_eq(json_text(line_of(answers, 2997), "warnings"), "absent");
    cr_expect_str_eq(json_text(line_of(answers, 2998), "id"), "[999]");
    cr_expect_str_eq(json_string(line_of(answers, 2998), "code"), "invalid_endpoint");
    cr_expect_eq(json_number(line_of(answers, 2999), "line"), 4000);
    expect_problem(api_post(TEXT("[[0]]"), "/solve?batch=true&format=svg"), 400,
                   "conflicting_parameters", "JSON");
}

Test(grading, takes_a_fence_and_any_line_ending)
{
    Reply verdicts =
        api_post(TEXT("```json\r{\"route\":\"\"}\r{bad\r```\r"), "/verify?batch=true&seed=1");
    cr_assert_eq(count_lines(verdicts), 2);
    cr_expect_eq(json_number(line_of(verdicts, 1), "line"), 3);
}

Test(grading, a_line_overrules_the_request)
{
    Reply verdicts =
        api_post(TEXT("{\"route\":\"\"}\n{\"route\":\"\",\"query\":\"/maze?w=9&h=1\"}"),
                 "/verify?batch=true&size=1&seed=1");
    cr_expect_eq(json_number(line_of(verdicts, 0), "shortest_steps"), 0);
    cr_expect_eq(json_number(line_of(verdicts, 1), "shortest_steps"), 8);
}
