/* Batches whose mazes differ: ranges, lists, unique, and plans. */
#include "support/api.h"

/* The member of each maze, parted by spaces. */
static const char *column_of(Reply batch, size_t count, const char *member)
{
    const char *column = json_text(reply_line(batch, 0), member);
    for (size_t i = 1; i < count; i++)
        column = test_format("%s %s", column, json_text(reply_line(batch, i), member));
    return column;
}

static Reply post_plan(const char *plan)
{
    return api_post(text_of(plan), "/mazes?format=ndjson");
}

Test(plans, ranges_rise_evenly_and_lists_take_turns)
{
    Reply batch = api_get("/mazes?count=5&seed=1&w=4..14&h=9..2&shape=hex,square&braid=0..100&"
                          "algorithm=prim,wilson,kruskal");
    cr_expect_str_eq(column_of(batch, 5, "width"), "4 6 9 11 14");
    cr_expect_str_eq(column_of(batch, 5, "height"), "9 7 5 3 2");
    cr_expect_str_eq(column_of(batch, 3, "shape"), "\"hex\" \"square\" \"hex\"");
    for (size_t i = 0; i < 5; i++)
        cr_expect_str_eq(json_text(reply_document(api_get(
                                       "/maze?%s", json_string(reply_line(batch, i), "query"))),
                                   "grid"),
                         json_text(reply_line(batch, i), "grid"));
    cr_expect_str_eq(column_of(api_get("/mazes?count=1&size=3..9"), 1, "width"), "3");
}

Test(plans, a_range_is_checked_to_its_end_before_any_maze)
{
    expect_problem(api_get("/mazes?count=3&size=4..9000"), 400, "limit_exceeded", "");
    expect_problem(api_get("/mazes?count=3&shape=square,hex&algorithm=eller"), 400,
                   "conflicting_parameters", "eller");
    expect_problem(api_get("/mazes?size=4.."), 400, "invalid_parameter", "size");
    expect_problem(api_get("/maze?size=4..6"), 400, "invalid_parameter", "size");
}

Test(plans, unique_passes_over_repeats_until_there_is_nothing_else)
{
    /* A square of four cells has four mazes. */
    Reply batch = api_get("/mazes?count=4&size=2&algorithm=wilson&unique=true&seed=1");
    for (size_t i = 0; i < 4; i++)
        for (size_t j = 0; j < i; j++)
            cr_expect_str_neq(json_text(reply_line(batch, i), "grid"),
                              json_text(reply_line(batch, j), "grid"));
    expect_problem(api_get("/mazes?count=5&size=2&algorithm=wilson&unique=true&format=pdf"), 400,
                   "conflicting_parameters", "Only 4 different");
}

Test(plans, sections_inherit_and_overrule)
{
    Reply batch = post_plan("{\"seed\": 7, \"size\": 5, \"count\": 2, \"sections\": [{}, {\"w\": "
                            "3, \"h\": 4, \"shape\": [\"hex\", \"triangle\"]}]}");
    cr_expect_str_eq(column_of(batch, 4, "width"), "5 5 3 3");
    cr_expect_str_eq(json_string(reply_line(batch, 3), "shape"), "triangle");
    cr_expect_str_eq(column_of(batch, 4, "seed"),
                     column_of(api_get("/mazes?count=4&seed=7"), 4, "seed"));
}

Test(plans, a_mask_is_text_or_a_data_url)
{
    /* The second is the first, in base64. */
    Reply batch = post_plan(
        "{\"count\": 1, \"sections\": [{\"mask\": \"###\\n# #\\n###\"}, {\"mask\": "
        "\"data:text/plain;base64,IyMjCiMgIwojIyM=\"}, {\"mask\": [\"###\", \"# #\", \"###\"]}]}");
    cr_expect_str_eq(column_of(batch, 3, "grid.1.1"), "-1 -1 -1");
}

Test(plans, one_typed_by_hand_may_have_comments_and_trailing_commas)
{
    cr_expect_str_eq(column_of(post_plan("{\n// small\n\"size\": 3,\n}"), 1, "width"), "3");
    cr_expect_eq(json_number(reply_json(post_plan("{\n// small\n\"size\": 0,\n}")), "line"), 3);
}

Test(plans, a_fault_names_its_section_and_member)
{
    static const char *const faults[][2] = {
        {"{\"sections\": [{}, {\"title\": \"Hard\", \"szie\": 4}]}",
         "Section 2 (\"Hard\"), member \"szie\""},
        {"{\"sections\": [{\"size\": \"4..x\"}]}", "Section 1, member \"size\""},
        {"{\"sections\": [{}, {\"size\": 4, \"start\": \"9,9\"}]}", "Section 2, member \"start\""},
        {"{\"sections\": [{\"mask\": \"data:image/png;base64,!\"}]}", "Section 1, member \"mask\""},
        {"{\"sections\": [{\"title\": \"迷\"}]}", "member \"title\""},
        {"{\"sections\": [{\"count\": 900}, {\"count\": 900}]}", "Section 2, member \"count\""},
        {"{\"sections\": [{\"size\": {}}]}", "Section 1, member \"size\""},
        {"{\"sections\": [3]}", "Section 1 must be"},
        {"{\"sections\": []}", "member \"sections\""},
        {"{\"paper\": \"huge\"}", "The plan, member \"paper\""},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        expect_problem(api_post(text_of(faults[i][0]), "/mazes"), 422, "malformed_body",
                       faults[i][1]);
}

Test(plans, a_whole_number_may_have_a_point_or_an_exponent)
{
    Reply plain = post_plan("{\"count\":2,\"size\":10,\"start\":[1,2],\"seed\":\"5.0\"}");
    Reply floats = post_plan("{\"count\":2.0,\"size\":1e1,\"start\":[1.0,2.0],\"seed\":5.0}");
    cr_expect_eq(reply_line_count(floats), 2);
    cr_expect_str_eq(floats.body, plain.body, "a seed is taken as it is written");
    expect_problem(post_plan("{\"count\":2.5}"), 422, "malformed_body", "2.5");
}
