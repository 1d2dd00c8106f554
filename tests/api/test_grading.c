/* batch=true: a body on each line, and routes as models write them. */
#include "support/api.h"

static const cJSON *verdict_for(const char *route)
{
    const char *line = test_format("{\"query\":\"w=3&h=2&seed=5\",\"route\":%s}", route);
    return reply_line(api_post(text_of(line), "/verify?batch=true"), 0);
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
    cr_assert(reply_line_count(answers) == 3000 && answers.parts > 1);
    cr_expect_str_eq(answers.type, "application/x-ndjson");
    cr_expect_eq(json_number(reply_line(answers, 2997), "id"), 999);
    cr_expect_str_eq(json_text(reply_line(answers, 2997), "warnings"), "absent");
    cr_expect_str_eq(json_text(reply_line(answers, 2998), "id"), "[999]");
    cr_expect_str_eq(json_string(reply_line(answers, 2998), "code"), "invalid_endpoint");
    cr_expect_eq(json_number(reply_line(answers, 2999), "line"), 4000);
    expect_problem(api_post(TEXT("[[0]]"), "/solve?batch=true&format=svg"), 400,
                   "conflicting_parameters", "JSON");
}

Test(grading, takes_a_fence_and_any_line_ending)
{
    Reply verdicts =
        api_post(TEXT("```json\r{\"route\":\"\"}\r{bad\r```\r"), "/verify?batch=true&seed=1");
    cr_assert_eq(reply_line_count(verdicts), 2);
    cr_expect_eq(json_number(reply_line(verdicts, 1), "line"), 3);
}

Test(grading, a_line_overrules_the_request)
{
    Reply verdicts =
        api_post(TEXT("{\"route\":\"\"}\n{\"route\":\"\",\"query\":\"/maze?w=9&h=1\"}"),
                 "/verify?batch=true&size=1&seed=1");
    cr_expect_eq(json_number(reply_line(verdicts, 0), "shortest_steps"), 0);
    cr_expect_eq(json_number(reply_line(verdicts, 1), "shortest_steps"), 8);
}
