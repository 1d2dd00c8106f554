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

/*
 * +--+--+--+--+--+--+--+--+--+
 * |S                         |
 * +--+  +--+--+--+--+--+--+--+
 * |G                         |
 * +--+--+--+--+--+--+--+--+--+
 */
#define TWO_TRAPS                                                                                  \
    "{\"encoding\":\"passages\",\"start\":[0,0],\"goal\":[0,1],"                                   \
    "\"grid\":[[4,7,6,6,6,6,6,6,2],[4,14,6,6,6,6,6,6,2]]}"

Test(stats, measure_traps_for_the_walker_who_does_best)
{
    /* One who heads for the other end prefers the right way at both forks. Each trap has 7 cells,
     * and from two of those 6 or more lead on. */
    const cJSON *stats =
        json_find(reply_document(api_post(TEXT(TWO_TRAPS), "/solve?stats=true")), "stats");
    cr_expect_str_eq(json_text(stats, "traps"), "2");
    cr_expect_str_eq(json_text(stats, "mistakes"), "0.3");
    cr_expect_str_eq(json_text(stats, "wasted"), "1.2");
    /* With the goal at [3, 1], what is left of the lower trap is too short. One who heads
     * from there for the start still prefers the right way. */
    stats =
        json_find(reply_document(api_post(TEXT(TWO_TRAPS), "/solve?stats=true&goal=3,1")), "stats");
    cr_expect_str_eq(json_text(stats, "traps"), "1");
    cr_expect_str_eq(json_text(stats, "mistakes"), "0.15");
}

Test(stats, have_no_traps_unless_the_maze_is_perfect)
{
    const Reply replies[] = {api_get("/maze?seed=1&braid=50&stats=true"),
                             api_post(TEXT("S.#..\n##..G\n"), "/solve?stats=true"),
                             api_post(TEXT("S..G#.\n######\n"), "/solve?stats=true")};
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        cr_expect_not_null(
            strstr(replies[i].body, "\"traps\":null,\"mistakes\":null,\"wasted\":null"));
}
