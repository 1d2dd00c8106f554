#include "support/api.h"

/* The zeros are laid out as walls, and the ones as the corridors between them. */
#define EITHER_WAY "1,0,1,1,1\n1,0,1,0,1\n1,1,1,0,1\n0,0,0,0,1"

Test(notices, match_the_warnings_in_order)
{
    const cJSON *document = reply_document(
        api_post(TEXT("{\"grid\":[[0,1],[1,0]],\"start\":[0,0],\"goal\":[1,1],\"a=b\":1}"),
                 "/solve?cell=5"));
    const char *codes[] = {"member_unknown", "path_needs_diagonals", "parameter_ignored"};
    cr_assert_eq(cJSON_GetArraySize(json_find(document, "notices")), COUNT_OF(codes));
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        const cJSON *notice = json_find(document, test_format("notices.%zu", i));
        cr_expect_str_eq(json_string(notice, "code"), codes[i]);
        cr_expect_str_eq(json_string(notice, "detail"),
                         json_string(document, test_format("warnings.%zu", i)));
    }
    cr_expect_str_eq(json_string(document, "notices.0.value"), "a=b");
    cr_expect_str_eq(json_string(document, "notices.2.parameter"), "cell");
}

Test(notices, are_absent_without_warnings_and_read_back_silently)
{
    cr_expect_null(json_find(reply_document(api_get("/maze")), "notices"));
    Reply warned = api_get("/maze?cell=5");
    cr_expect_not_null(json_find(reply_document(warned), "notices"));
    cr_expect_null(json_find(reply_document(api_post(reply_text(warned), "/solve")), "warnings"));
}

Test(notices, place_what_they_are_about)
{
    const cJSON *document = reply_document(api_post(TEXT("#####\n#S  #\n#####\n"), "/solve"));
    cr_expect_str_eq(json_string(document, "notices.0.code"), "end_unmarked");
    cr_expect_str_eq(json_string(document, "notices.0.parameter"), "goal");
    cr_expect_str_eq(json_text(document, "notices.0.point"), json_text(document, "goal"));
}

Test(notices, are_in_every_kind_of_document)
{
    Reply replies[] = {api_get("/mazes?count=1&cell=5"),
                       api_post(TEXT("{\"route\":\"E\"}"), "/verify?seed=1&bias=5"),
                       api_post(TEXT("{\"grid\":[[0,0]],\"queries\":[]}"), "/solve?cell=5")};
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        cr_expect_str_eq(json_string(reply_document(replies[i]), "notices.0.code"),
                         "parameter_ignored");
}

Test(notices, of_a_picture_are_a_header_in_ascii)
{
    Reply reply = api_post(TEXT("{\"grid\":[[0,0]],\"출발🐭\":1}"), "/solve?format=svg&stats=true");
    const char *header = reply_header(reply, "Maze-Notices");
    cr_assert_not_null(header);
    const cJSON *notices = reply_json((Reply){.body = header});
    cr_expect_str_eq(json_string(notices, "0.value"), "출발🐭");
    cr_expect_str_eq(json_string(notices, "1.parameter"), "stats");
}

Test(notices, a_problem_parts_its_cause_from_its_advice_and_its_section)
{
    const cJSON *problem = reply_json(api_get("/maze?size=9999"));
    cr_expect_str_eq(json_string(problem, "reason"), "too_many_cells");
    cr_expect_str_eq(json_string(problem, "remedy"), "raise_max_cells");
    cr_expect_eq(json_number(problem, "limit"), test_settings.limits.max_cells);
    cr_expect_null(strstr(json_string(problem, "cause"), "--max-cells"));

    problem = reply_json(api_post(TEXT("{\"sections\":[{},{\"braid\":101}]}"), "/mazes"));
    cr_expect_eq(json_number(problem, "section"), 2);
    cr_expect_str_eq(json_string(problem, "value"), "101");
    cr_expect_str_eq(json_string(problem, "expected"), "a whole number from 0 to 100");
    cr_expect_str_eq(json_string(problem, "detail"),
                     test_format("Section 2, member \"braid\": %s", json_string(problem, "cause")));
}

Test(notices, a_refused_kind_says_what_is_in_its_way)
{
    static const char *const cases[][5] = {
        {"levels=2&locks=1", "kinds_clash", "locks", "value", "levels"},
        {"shape=polar&levels=2", "kind_needs_other_shape", "levels", "value", "polar"},
        {"algorithm=cave&weave=9", "kind_needs_cells", "weave", "value", "cave"},
        {"wrap=y&weave=9&h=3", "kind_needs_other_size", "wrap", "expected",
         "a height of at least 4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *problem = reply_json(api_get("/maze?%s", cases[i][0]));
        cr_expect_str_eq(json_string(problem, "reason"), cases[i][1]);
        cr_expect_str_eq(json_string(problem, "parameter"), cases[i][2]);
        cr_expect_str_eq(json_string(problem, cases[i][3]), cases[i][4]);
    }
}

Test(choices, each_is_answered)
{
    const cJSON *problem = reply_json(api_post(TEXT(EITHER_WAY), "/solve")), *choice = NULL;
    cr_expect_str_eq(json_string(problem, "choices.0.query"), "wall=0");
    cJSON_ArrayForEach (choice, json_find(problem, "choices"))
        reply_document(api_post(TEXT(EITHER_WAY), "/solve?%s", json_string(choice, "query")));
}

Test(choices, that_would_fail_are_left_out)
{
    const cJSON *problem = reply_json(api_post(TEXT("S.S\n..G"), "/solve?via=1,1"));
    cr_expect_eq(cJSON_GetArraySize(json_find(problem, "choices")), 2);

    /* Either start would be a choice, but the point to pass is outside. */
    problem = reply_json(api_post(TEXT("S.S\n..G"), "/solve?via=9,9"));
    cr_expect_str_eq(json_string(problem, "reason"), "several_starts");
    cr_expect_null(json_find(problem, "choices"));
}
