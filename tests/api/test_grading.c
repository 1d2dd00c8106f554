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

/* An open field, in which any short route is legal. */
static const cJSON *verdict_in_field(const char *member, const char *text)
{
    cJSON *body =
        cJSON_Parse("{\"maze\":{\"grid\":[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],"
                    "[0,0,0,0,0]],\"start\":[0,1],\"goal\":[2,2]}}");
    cJSON_AddStringToObject(body, member, text);
    char *line = cJSON_PrintUnformatted(body);
    Reply reply = api_post(text_of(line), "/verify?batch=true");
    cJSON_free(line);
    cJSON_Delete(body);
    return reply_line(reply, 0);
}

Test(grading, takes_counts_lists_and_arrows_between_words)
{
    static const struct {
        const char *route;
        int steps;
    } cases[] = {
        {"up, right, right, down, down.", 5},
        {"right, right, down, down, up.", 5},
        {"<|up|><|right|><|right|><|down|><|down|>", 5},
        {"right → down → right", 3},
        {"R→D→R", 3},
        {"→ right, ↓ down, → right", 3},
        {"right (R), right (R), down (D)", 3},
        {"R ↓ R", 3},
        {"down 3, right 2, up 2", 7},
        {"right 2 down 1", 3},
        {"2 right, 1 down", 3},
        {"down, 2 steps right", 3},
        {"down, right x2", 3},
        {"R2D", 3},
        {"Rx2, D", 3},
        {"2R 3D 2U", 7},
        {"D 2R", 3},
        {"→2 ↓1", 3},
        {"RDR (3 moves)", 3},
        {"1. right\n2. down\n3. right", 3},
        {"1) right 2) down 3) right", 3},
        {"1. right 2.\n2. down 1.", 3},
        {"Step 1: down\nStep 2: right 2", 3},
        {"- right\n- down\n- right", 3},
        {"1. (0,1)\n2. (1,1)\n3. (1,2)\n4. (2,2)", 3},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *verdict = verdict_in_field("route", cases[i].route);
        cr_expect(cJSON_IsTrue(json_find(verdict, "reached_goal")) &&
                      json_number(verdict, "steps") == cases[i].steps,
                  "%s: %s", cases[i].route, json_text(verdict, "first_error"));
        /* A reply that is nothing but the route means the same. */
        verdict = verdict_in_field("reply", cases[i].route);
        cr_expect(cJSON_IsTrue(json_find(verdict, "reached_goal")) &&
                      json_number(verdict, "steps") == cases[i].steps,
                  "reply %s: %s", cases[i].route, json_text(verdict, "route"));
    }
    cr_expect_eq(json_number(verdict_in_field("route", "up"), "steps"), 1);
}

Test(grading, a_word_of_english_is_no_route)
{
    static const char *const routes[] = {"Sure! RDR",
                                         "SURE! RDR",
                                         "See: EES",
                                         "see RDR",
                                         "down 0",
                                         "right, 3",
                                         "down 99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        cr_expect_str_eq(json_text(verdict_in_field("route", routes[i]), "first_error.reason"),
                         "\"unreadable\"", "%s", routes[i]);
}

Test(grading, finds_the_final_answer_of_a_reply)
{
    static const char *const replies[] = {
        "Sure! RDR",
        "Answer: E S E",
        "**Final answer:** `RDR`\n\nLet me know if that's right!",
        "## Final Answer\n\nright, down, right\n\nUp next: nothing.",
        "Answer: RRD\n\nWait, that hits a wall. The final answer is RDR.",
        "<think>Answer: UUU</think>\nRDR",
        "<answer>\nright down right\n</answer> and not UUU",
        "So we get $\\boxed{\\text{R} \\rightarrow \\text{D} \\rightarrow \\text{R}}$.",
        "```json\n{\"answer\": [\"right\", \"down\", \"right\"], \"steps\": 3}\n```",
        "{\"route\": \"RDR\"}",
        "Here is the route:\n```text\nR D R\n```\nI hope this answer is helpful.",
        "Let's see. I'd try RRD first, but it's blocked, so RDR works.",
        "RDR\n\nThis goes right, then down past the wall.",
        "RDR (R = right, D = down)",
        "RDR (right, down, right)",
        "Answer: R D R (right, down, right)",
        "The route is RDR, using the letters U/D/L/R.",
        "Answer: RDR, 3 moves",
        "Answer: right, down, right. Right at the end is the goal.",
        "Answer: We go right, then down, then right.",
        "Answer:\nE\nS\nE\n\nS is where it began.",
        "Answer: > v >",
        "From S, go right, down and right to reach G.",
        "S → R → D → R → G",
        "Start → right → down → right → Goal",
        "First go right. Then go down past the wall. Finally, head right one cell and you are out.",
        "Steps:\n1. Move right to (1,1). That is open.\n2. Move **down**\n3. Move right, into G",
        "1. Up is open.\n2. Down is too.\n\nRDR",
        "The path is (0,1) → (1,1) → (1,2) → (2,2). It runs from (0,1) to (2,2).",
        "Thus <PATH_START> (1,0) (1,1) (2,1) (2,2) <PATH_END>",
        "| Step | Move |\n|---|---|\n| 1 | right |\n| 2 | down |\n| 3 | right |",
        "RDR is the shortest. Note that RRD would hit a wall.",
        "First I thought of DDR.\nRDR",
        "Start at S. Move east. Move south. Move east. Reach G.",
        "Final route: RDR\n\nCheck:\n1. R to (1,1)\n2. D to (1,2)",
        "sure! rdr",
        "→↓→ ✅",
        "答案：RDR",
    };
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        cr_expect_str_eq(json_text(verdict_in_field("reply", replies[i]), "route"), "\"ESE\"",
                         "%s: %s", replies[i],
                         json_text(verdict_in_field("reply", replies[i]), "route"));
    cr_expect_str_eq(json_string(verdict_in_field("reply", "Answer: RDR\nNo. Answer: UU"), "route"),
                     "NN", "the last counts, even if it is worse");
}

Test(grading, a_reply_without_an_answer_is_unreadable)
{
    static const char *const replies[] = {
        "",
        "Sure!",
        "I give up.",
        "That is right.",
        "We'll see. It's new to me.",
        "I can move up, down, left or right.",
        "The moves are N, E, S, W.",
        "Read each row from left to right.",
        "<think>RDR might work",
        "I could go right, then down, but",
        "RDR\nAnswer: there is no way through",
        "Answer: R D X R",
    };
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        const cJSON *verdict = verdict_in_field("reply", replies[i]);
        cr_expect_str_eq(json_text(verdict, "first_error.reason"), "\"unreadable\"", "%s",
                         replies[i]);
        cr_expect(cJSON_IsNull(json_find(verdict, "route")) &&
                  json_number(verdict, "progress") == 0);
    }
    cr_expect_eq(api_post(TEXT("{\"reply\":\"No idea\"}"), "/verify?seed=1").status, 200);
    expect_problem(api_post(TEXT("{\"reply\":1}"), "/verify?seed=1"), 422, "malformed_body",
                   "string");
}

Test(grading, a_reply_overrules_the_route_of_its_line)
{
    const char *line = "{\"query\":\"w=3&h=2&seed=5\",\"route\":\"ESE\",\"reply\":null}";
    const cJSON *verdict = reply_line(api_post(text_of(line), "/verify?batch=true"), 0);
    cr_expect_str_eq(json_string(verdict, "first_error.reason"), "unreadable");
}

Test(grading, progress_is_the_share_of_the_way_that_is_saved)
{
    static const struct {
        const char *members, *route;
        double progress;
    } cases[] = {
        {"", "EEEE", 1},
        {"", "E", 0.25},
        {"", "EEENE", 0.75},
        {"", "EEWW", 0},
        {"", "W", 0},
        {"", "EEEEW", 0.75},
        {",\"via\":[[0,0]]", "EEEE", 0},
        {",\"via\":[[3,0],[1,0]]", "EEW", 0.375},
        {",\"locks\":[{\"door\":[4,0],\"key\":[0,0]}]", "WE", 0.333333},
        {",\"locks\":[{\"door\":[4,0],\"key\":[0,0]}]", "EEEE", 0},
        {",\"costs\":[[1,1,7,1,1,1]]", "E", 0.7},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *body = test_format("{\"maze\":{\"grid\":[[0,0,0,0,0,0]],\"start\":[1,0],"
                                       "\"goal\":[5,0]%s},\"route\":\"%s\"}",
                                       cases[i].members, cases[i].route);
        cr_expect_float_eq(
            json_number(reply_document(api_post(text_of(body), "/verify")), "progress"),
            cases[i].progress, 1e-9, "%s", body);
    }
}
