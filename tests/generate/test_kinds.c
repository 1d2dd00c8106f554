/* What is particular to each kind of maze. */
#include "support/graph.h"
#include "support/mazes.h"

#include <stdlib.h>

Test(weave, more_means_more_crossings_and_the_way_uses_them)
{
    int before = -1;
    for (int weave = 10; weave <= 100; weave += 30) {
        const cJSON *maze = reply_document(api_get("/maze?size=30&seed=1&weave=%d", weave));
        int crossings = cJSON_GetArraySize(json_find(maze, "crossings")), tunnels = 0;
        for (const cJSON *at = json_find(maze, "solution.path")->child; at->next; at = at->next)
            tunnels += abs(at->child->valueint - at->next->child->valueint) == 2 ||
                       abs(at->child->next->valueint - at->next->child->next->valueint) == 2;
        cr_expect(crossings > before && tunnels > 0, "weave=%d", weave);
        before = crossings;
    }
    cr_expect_str_eq(
        api_get("/maze?seed=1&weave=0&levels=1&inner=0&unicursal=false&shape=polar").body,
        api_get("/maze?seed=1&shape=polar").body);
}

Test(levels, have_few_stairs_and_a_way_that_comes_down_too)
{
    FOR_EACH_GENERATOR (generator) {
        int descents = 0, stairs = 0;
        for (int seed = 0; seed < 40 && !generator->needs; seed++, task_end(test_task())) {
            Graph graph = graph_for(
                test_format("size=12&levels=3&seed=%d&algorithm=%s", seed, generator->name));
            descents += graph_check_path(&graph, MOVE_DOWN) > 0;
            for (int cell = 0; cell < graph.size; cell++)
                stairs += graph.next[cell][MOVE_UP] >= 0;
            cr_assert_str_eq(json_text(graph.document, "goal"), "[11,11,2]");
        }
        cr_expect(generator->needs || (descents >= 30 && stairs < 40 * 2 * 6), "%s: %d, %d",
                  generator->name, descents, stairs);
    }
}

Test(levels, count_towards_the_limit_and_take_points_of_three_numbers)
{
    expect_problem(api_get("/maze?size=257&levels=64"), 400, "limit_exceeded", "all its levels");
    const cJSON *maze =
        reply_document(api_get("/maze?size=5&levels=3&seed=1&start=1,2,2&goal=3,4"));
    cr_expect_str_eq(json_string(maze, "query"), "w=5&h=5&seed=1&levels=3&start=1,2,2&goal=3,4");
    cr_expect_str_eq(json_text(maze, "goal"), "[3,4,0]");
    expect_problem(api_get("/maze?levels=2&goal=0,0,2"), 400, "invalid_parameter",
                   "z runs from 0 to 1");
    expect_problem(api_get("/maze?goal=0,0,"), 400, "invalid_parameter", "x,y");
    expect_problem(api_post(TEXT("[[0]]"), "/solve?goal=0,0,1"), 422, "invalid_endpoint", "z runs");
}

static const char *verdict_of(const char *maze, const char *route, const char *member)
{
    return json_text(
        reply_document(api_post(text_of(test_format("{\"maze\":%s,\"route\":\"%s\"}", maze, route)),
                                "/verify")),
        member);
}

#define TOWER                                                                                      \
    "{\"encoding\":\"passages\",\"levels\":2,\"grid\":[[[4,18]],[[4,34]]],\"goal\":[0,0,1]}"
#define RING "{\"encoding\":\"passages\",\"wrap\":\"x\",\"grid\":[[2,0,4]]}"
#define CROSS(crossings)                                                                           \
    "{\"encoding\":\"passages\",\"grid\":[[-1,1,-1],[4,9,2],[-1,8,-1]],\"start\":[0,1],\"goal\":[" \
    "2,1],\"crossings\":" crossings "}"
#define UNDER "{\"at\":[1,1],\"under\":\"east-west\"}"

Test(kinds, routes_take_stairs_tunnels_and_wrapped_edges)
{
    cr_expect_str_eq(verdict_of(TOWER, "E upstairs W", "optimal"), "true");
    cr_expect_str_eq(verdict_of(TOWER, "upstairs", "first_error"),
                     "{\"step\":1,\"from\":[0,0,0],\"to\":[0,0,1],\"reason\":\"wall\"}");
    cr_expect_str_eq(verdict_of(TOWER, "downstairs", "first_error.reason"), "\"out_of_bounds\"");
    cr_expect_str_eq(verdict_of(TOWER, "EU", "first_error.to"), "[1,-1,0]", "U is still north");
    cr_expect_str_eq(verdict_of(RING, "W", "optimal"), "true");
    cr_expect_str_eq(verdict_of(CROSS("[" UNDER "]"), "E", "optimal"), "true");
}

Test(kinds, faulty_documents_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {CROSS("[]"), "has a wall there"},
        {CROSS("[" UNDER "," UNDER "]"), "listed once"},
        {CROSS("[{\"at\":[0,1],\"under\":\"east-west\"}]"), "a cell on each side"},
        {CROSS("[{\"at\":[1,1],\"under\":\"north-south\"}]"), "has a wall there"},
        {"{\"encoding\":\"passages\",\"levels\":3,\"grid\":[[[16]],[[32]]]}", "a list of 3 levels"},
        {"{\"encoding\":\"passages\",\"levels\":2,\"grid\":[[[16]],[[32,0]]]}",
         "a list of 1 cells"},
        {"{\"encoding\":\"passages\",\"levels\":2,\"grid\":[[[16]],[[0]]]}",
         "[0, 0, 0] is open to the upstairs"},
        {"{\"encoding\":\"passages\",\"levels\":2,\"grid\":[[[64]],[[0]]]}", "not a sum"},
        {"{\"shape\":\"upsilon\",\"grid\":[[0,16],[128,0]]}", "where there is no cell"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_problem(api_post(text_of(cases[i][0]), "/solve"), 422, "invalid_maze", cases[i][1]);
}

Test(kinds, a_member_in_another_form_is_ignored_with_a_warning)
{
    static const char *const members[] = {"\"levels\":\"easy\"", "\"levels\":3",
                                          "\"wrap\":true",       "\"wrap\":\"y\"",
                                          "\"crossings\":7",     "\"crossings\":[{}]"};
    static const char *const grids[] = {"\"grid\":[[0,0,0]]",
                                        "\"encoding\":\"passages\",\"grid\":[[4,6,2]]"};
    for (size_t i = 0; i < COUNT_OF(members) * 2; i++) {
        const cJSON *maze = reply_document(
            api_post(text_of(test_format("{%s,%s}", grids[i % 2], members[i / 2])), "/solve"));
        cr_expect_eq(json_number(maze, "solution.steps"), 2);
        cr_expect_not_null(strstr(json_text(maze, "warnings"), "was ignored"), "%s",
                           members[i / 2]);
    }
}

Test(wrap, the_wall_follower_ends_on_a_torus_with_no_wall)
{
    Text open = TEXT("{\"encoding\":\"passages\",\"wrap\":\"both\",\"grid\":[[15,15,15],[15,15,15],"
                     "[15,15,15]]}");
    for (int goal = 1; goal < 9; goal++)
        cr_expect_str_neq(
            json_string(reply_document(api_post(open, "/solve?solver=wall-follower&goal=%d,%d",
                                                goal % 3, goal / 3)),
                        "outcome"),
            "no_path");
}

Test(inner, is_an_open_room_with_one_door_even_when_braided)
{
    for (int seed = 0; seed < 24; seed++) {
        int across = 2 + seed % 4, first = 6 - across / 2, doors = 0, within = 0;
        Graph graph = graph_for(test_format("size=12&inner=%d&seed=%d&weave=60&braid=%d", across,
                                            seed, seed / 12 * 100));
        bool in_room[144] = {false};
        for (int i = 0; i < across * across; i++)
            in_room[(first + i / across) * 12 + first + i % across] = true;
        for (int i = 0; i < 144 * MOVES; i++) {
            int next = graph.next[i / MOVES][i % MOVES];
            doors += in_room[i / MOVES] && next >= 0 && !in_room[next];
            within += in_room[i / MOVES] && next >= 0 && in_room[next];
        }
        cr_expect(doors == 1 && within == 4 * across * (across - 1) &&
                  graph_shortest_steps(&graph) > 0);
        cr_expect(seed >= 12 || graph_loops(&graph) == (across - 1) * (across - 1));
        cr_expect_str_eq(json_text(graph.document, "goal"), "[6,6]");
    }
    expect_problem(api_get("/maze?w=18&h=10&inner=10"), 400, "conflicting_parameters",
                   "no way round");
    expect_problem(api_get("/maze?shape=polar&size=3&inner=5"), 400, "conflicting_parameters",
                   "no way round");
}

Test(unicursal, runs_through_every_cell_at_any_size)
{
    for (int size = 0; size < 81; size++) {
        int width = 1 + size % 9, height = 1 + size / 9;
        Graph graph =
            graph_for(test_format("w=%d&h=%d&seed=%d&unicursal=true", width, height, size));
        cr_expect(graph_shortest_steps(&graph) == width * height - 1 && !graph_loops(&graph),
                  "%dx%d", width, height);
    }
    cr_expect_not_null(
        strstr(json_text(reply_document(api_get("/maze?unicursal=true&braid=50")), "warnings"),
               "braid has no effect"));
}
