#include "support/programs.h"

#define MAP "\"type octile\\nheight 2\\nwidth 4\\nmap\\nW.@.\\n..@.\\n\""

Test(queries, a_bad_one_spoils_only_its_own_result)
{
    const cJSON *reply = reply_document(
        api_post(TEXT("{\"maze\":" MAP ",\"queries\":[{\"start\":[1,0],\"goal\":[0,1]},7,"
                      "{\"start\":[2,0],\"goal\":[0,1]},{\"start\":[1,0],\"goal\":[9,9]},"
                      "{\"start\":[1,0],\"goal\":[3,0]},{\"start\":[0,0],\"goal\":[1,1]},"
                      "{\"start\":[1,1],\"goal\":[0,0]}]}"),
                 "/solve"));
    cr_expect_str_eq(json_text(reply, "grid"), "absent");
    cr_expect_str_eq(json_text(reply, "results.0.solution.path"), "[[1,0],[1,1],[0,1]]");
    cr_expect_str_eq(json_string(reply, "results.1.error.code"), "malformed_body");
    cr_expect_str_eq(json_string(reply, "results.2.error.detail"),
                     "The start [2, 0] is on a wall.");
    cr_expect_str_eq(json_string(reply, "results.3.error.parameter"), "goal");
    cr_expect_str_eq(json_string(reply, "results.4.outcome"), "no_path");
    cr_expect_eq(json_number(reply, "results.5.solution.steps"), 1, "it starts on water");
    cr_expect_eq(json_number(reply, "results.6.error.status"), 422, "and this does not");
}

Test(queries, come_as_a_scenario)
{
    const cJSON *reply = reply_document(
        api_post(TEXT("{\"maze\":" MAP ",\"queries\":\"version 1\\r\\n"
                      "0\\tmy maps/a.map\\t4\\t2\\t1\\t0\\t0\\t1\\t2\\r\\n\\r\\n0 a.map 4 2 1\\n"
                      "0 a.map 8 4 3 0 3 1 1\"}"),
                 "/solve?path=false"));
    cr_expect_str_eq(json_text(reply, "results.0.solution"),
                     "{\"solver\":\"jps\",\"shortest\":true,\"steps\":2,\"cost\":2}");
    cr_expect_not_null(strstr(json_string(reply, "results.1.error.detail"), "Line 4"));
    cr_expect_str_eq(json_string(reply, "results.2.error.reason"), "scenario_size_differs");
}

Test(queries, of_a_scenario_for_another_map_are_refused)
{
    expect_problem(
        api_post(TEXT("{\"maze\":" MAP ",\"queries\":\"version 1\\n0 a.map 8 4 3 0 3 1 1\"}"),
                 "/solve"),
        422, "invalid_maze", "for a map of 8 by 4, and this one is 4 by 2");
}

Test(queries, cost_what_single_questions_do_in_every_kind_of_maze)
{
    static const char *const kinds[][2] = {{"shape=hex&braid=50", ""},
                                           {"locks=2", ""},
                                           {"encoding=tiles&braid=70", "&moves=8"},
                                           {"encoding=tiles&braid=70", "&via=5,5"},
                                           {"encoding=tiles&braid=70", "&solver=astar"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Reply maze = api_get("/maze?seed=4&size=8&%s", kinds[i][0]);
        Text body = text_of(
            test_format("{\"maze\":%s,\"queries\":[{\"start\":[1,1],\"goal\":[7,7]}]}", maze.body));
        const cJSON *many = reply_document(api_post(body, "/solve?%s", kinds[i][1]));
        const cJSON *one =
            reply_document(api_post(reply_text(maze), "/solve?start=1,1&goal=7,7%s", kinds[i][1]));
        cr_expect_eq(json_number(many, "results.0.solution.cost"),
                     json_number(one, "solution.cost"));
    }
    const cJSON *seeded = reply_document(api_post(
        TEXT("{\"queries\":[{\"start\":[0,0],\"goal\":[2,1]}]}"), "/solve?w=3&h=2&seed=5"));
    cr_expect_eq(json_number(seeded, "results.0.solution.steps"), 3);
}

Test(queries, have_a_limit_and_one_format)
{
    Buffer body = {.task = test_task()};
    buffer_put(&body, "{\"maze\":[[0,0]],\"queries\":[{\"start\":[0,0],\"goal\":[1,0]}");
    for (int i = 1; i < 100000; i++)
        buffer_put(&body, ",{}");
    size_t full = body.size;
    buffer_put(&body, "]}");
    test_settings.limits.timeout = 100 * SECOND;
    cr_expect_eq(api_post(buffer_text(&body), "/solve").status, 200);
    expect_problem(api_post(buffer_text(&body), "/solve?format=svg"), 400, "conflicting_parameters",
                   "JSON");
    body.size = full;
    buffer_put(&body, ",{}]}");
    expect_problem(api_post(buffer_text(&body), "/solve"), 400, "limit_exceeded", "100001");
}

Test(queries, come_from_a_file_at_the_command_line)
{
    Text output =
        run_command("file=$(mktemp); trap 'rm $file' EXIT; echo '[[0,0]]' >$file; '" MAZED_PROGRAM
                    "' solve $file --queries -",
                    TEXT("[{\"start\":[1,0],\"goal\":[0,0]}]"));
    cr_expect_str_eq(output.data, api_post(TEXT("{\"maze\":[[0,0]],\"queries\":"
                                                "[{\"start\":[1,0],\"goal\":[0,0]}]}"),
                                           "/solve")
                                      .body);
}

Test(jps, visits_only_the_jump_points)
{
    const cJSON *room = reply_document(
        api_post(TEXT("[\"00000\",\"00000\",\"00000\"]"), "/solve?solver=jps&moves=8&trace=true"));
    cr_expect_str_eq(json_text(room, "trace.solve"),
                     "[[\"visit\",[0,0]],[\"visit\",[2,2]],[\"visit\",[4,2]]]");
    cr_expect_eq(json_number(room, "solution.steps"), 4);
}

Test(queries, of_a_seeded_maze_name_all_that_shaped_their_paths)
{
    const cJSON *reply = reply_document(api_post(
        TEXT("{\"queries\":[{\"start\":[0,0],\"goal\":[1,1]}]}"), "/solve?size=5&seed=3&via=4,0"));
    cr_expect_str_eq(json_string(reply, "query"), "w=5&h=5&seed=3&via=4,0");
}
