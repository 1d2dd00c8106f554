#include "support/mazes.h"

Test(stats, of_a_maze_worked_by_hand)
{
    const cJSON *stats =
        json_find(reply_document(api_post(TEXT(FORKED_MAZE), "/solve?stats=true")), "stats");
    cr_expect(json_number(stats, "cells") == 6 && json_number(stats, "passages") == 5);
    cr_expect(json_number(stats, "dead_ends") == 3 && json_number(stats, "junctions") == 1);
    cr_expect(json_number(stats, "loops") == 0 && json_number(stats, "decisions") == 2);
    cr_expect_eq(json_number(stats, "effort"), 3,
                 "at [1, 0] south and east tie, and south is first");
    /* For this goal, east looks nearer at the fork; then the walker backs out of both branches. */
    stats = json_find(
        reply_document(api_post(TEXT(FORKED_MAZE), "/solve?stats=true&start=2,0&goal=0,1")),
        "stats");
    cr_expect_eq(json_number(stats, "effort"), 1 + 4 + 2);
}

Test(stats, count_loops_in_each_region)
{
    const cJSON *stats = json_find(
        reply_document(api_post(TEXT("[[0,0,1,0,0],[0,0,1,0,0]]"), "/solve?stats=true")), "stats");
    cr_expect_eq(json_number(stats, "loops"), 2);
    cr_expect_str_eq(json_text(stats, "effort"), "null");
}

static const char *fingerprint(Reply reply)
{
    return json_string(reply_document(reply), "stats.fingerprint");
}

Test(stats, the_fingerprint_follows_the_walls_alone)
{
    const char *expected = fingerprint(api_get("/maze?seed=5&stats=true"));
    const char *variants[] = {"encoding=tiles", "encoding=graph", "encoding=tiles&moves=8",
                              "start=center&solver=dfs"};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        Reply reply = api_get("/maze?seed=5&stats=true&%s", variants[i]);
        cr_expect_str_eq(fingerprint(reply), expected);
        cr_expect_str_eq(fingerprint(api_post(reply_text(reply), "/solve?stats=true")), expected);
    }
    cr_expect_str_neq(fingerprint(api_get("/maze?seed=6&stats=true")), expected);
    cr_expect_str_neq(fingerprint(api_get("/maze?w=1&h=2&stats=true")),
                      fingerprint(api_get("/maze?w=2&h=1&stats=true")));
}
