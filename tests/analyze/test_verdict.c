#include "support/mazes.h"

static const cJSON *verify(const char *maze, const char *submitted, const char *query)
{
    return reply_document(
        api_post(text_of(test_format("{\"maze\":%s,%s}", maze, submitted)), "/verify?%s", query));
}

Test(verify, tells_optimal_from_merely_right)
{
    cr_expect_str_eq(
        json_text(verify(FORKED_MAZE, "\"route\":\"ESE\"", ""), ""),
        "{\"valid\":true,\"reached_goal\":true,\"optimal\":true,\"steps\":3,"
        "\"shortest_steps\":3,\"cost\":3,\"shortest_cost\":3,\"first_error\":null,\"progress\":1}");
    const cJSON *long_way = verify(FORKED_MAZE, "\"route\":\"south, N e DOWN right\"", "");
    cr_expect(cJSON_IsTrue(json_find(long_way, "reached_goal")) &&
              cJSON_IsFalse(json_find(long_way, "optimal")));
    const cJSON *halfway = verify(FORKED_MAZE, "\"path\":[[0,0],{\"row\":0,\"col\":1}]", "");
    cr_expect(cJSON_IsTrue(json_find(halfway, "valid")) &&
              cJSON_IsFalse(json_find(halfway, "reached_goal")));
}

Test(verify, judges_by_cost)
{
    const char *room = "[[0,0,0],[0,0,0]]", *zigzag = "\"route\":\"SE NE\"";
    cr_expect_str_eq(json_text(verify(room, zigzag, "moves=8&goal=2,0"), "optimal"), "true");
    cr_expect_str_eq(
        json_text(verify(room, zigzag, "moves=8&goal=2,0&diagonal_cost=sqrt2"), "optimal"),
        "false");
}

Test(verify, names_the_first_bad_step)
{
    static const char *const cases[][4] = {
        {FORKED_MAZE, "\"route\":\"SEE\"", "",
         "{\"step\":2,\"from\":[0,1],\"to\":[1,1],\"reason\":\"wall\"}"},
        {FORKED_MAZE, "\"route\":\"WWW\"", "",
         "{\"step\":1,\"from\":[0,0],\"to\":[-1,0],\"reason\":\"out_of_bounds\"}"},
        {FORKED_MAZE, "\"path\":[[0,0],[2,0]]", "",
         "{\"step\":1,\"from\":[0,0],\"to\":[2,0],\"reason\":\"not_adjacent\"}"},
        {FORKED_MAZE, "\"path\":[[1,0]]", "",
         "{\"step\":0,\"from\":[0,0],\"to\":[1,0],\"reason\":\"wrong_start\"}"},
        {"[[0,1],[0,0]]", "\"route\":\"SE \"", "", "null"},
        {"[[0,1],[0,0]]", "\"route\":\"southeast\"", "",
         "{\"step\":1,\"from\":[0,0],\"to\":[1,1],\"reason\":\"diagonal\"}"},
        {"[[0,1],[0,0]]", "\"route\":\"SE,\"", "moves=8&corners=avoid",
         "{\"step\":1,\"from\":[0,0],\"to\":[1,1],\"reason\":\"corner\"}"},
        {"\"#####\\n#S#G#\\n#####\"", "\"route\":\"EE\"", "",
         "{\"step\":1,\"from\":[1,1],\"to\":[2,1],\"reason\":\"wall\"}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *found = json_text(verify(cases[i][0], cases[i][1], cases[i][2]), "first_error");
        cr_expect_str_eq(found, cases[i][3], "case %zu: %s", i, found);
    }
}

Test(verify, takes_a_seeded_maze_of_any_shape_from_the_query)
{
    const char *queries[] = {"seed=5", "seed=5&encoding=tiles", "seed=x&shape=hex",
                             "seed=1&shape=triangle&braid=50", "seed=1&shape=polar"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const char *path =
            json_text(reply_document(api_get("/maze?%s", queries[i])), "solution.path");
        const cJSON *verdict = reply_document(
            api_post(text_of(test_format("{\"path\":%s}", path)), "/verify?%s", queries[i]));
        cr_expect_str_eq(json_text(verdict, "optimal"), "true", "%s", queries[i]);
    }
    cr_expect_eq(json_number(reply_document(api_post(TEXT("{\"route\":\"out out cw\"}"),
                                                     "/verify?seed=1&shape=polar")),
                             "steps"),
                 3);
    Reply one_word = api_post(TEXT("{\"route\":\"SE\"}"), "/verify?seed=1&shape=hex");
    cr_expect_eq(json_number(reply_document(one_word), "steps"), 1);
}

Test(verify, refusals)
{
    expect_problem(api_post(TEXT("{\"route\":\"E\"}"), "/verify"), 400, "invalid_parameter",
                   "seed");
    expect_problem(api_post(TEXT("{\"route\":\"EXE\"}"), "/verify?seed=1"), 422, "malformed_body",
                   "Move 2");
    expect_problem(api_post(TEXT("{\"route\":\"E\",\"path\":[]}"), "/verify?seed=1"), 422,
                   "malformed_body", "either");
    expect_problem(api_post(TEXT("{\"path\":[]}"), "/verify?seed=1"), 422, "malformed_body",
                   "empty");
    expect_problem(api_post(TEXT("{\"path\":[[0.5,1]]}"), "/verify?seed=1"), 422, "malformed_body",
                   "not a point");
    expect_problem(api_post(TEXT("{\"route\":5}"), "/verify?seed=1"), 422, "malformed_body",
                   "string");
}
