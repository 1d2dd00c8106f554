#include "support/reading.h"

static double cost_of(const char *body, const char *query)
{
    return json_number(reply_document(api_post(text_of(body), "/solve?%s", query)),
                       "solution.cost");
}

Test(costs, come_from_the_values_of_any_table)
{
    static const char *const bodies[] = {
        "123\n290\n311\n",
        "1,2,3\n2,9,0\n3,1,1\n", /* its first row and column look like labels */
        "Mud map\n1;2;3\n2;9,5;0\n3;1;1\n",
        "1 200 3\n2 1e6 0\n3.0 1 1\n",
        ",0,1,2\n0,1,2,3\n1,2,9,0\n2,3,1,1\n",
        "| a | b | c |\n|---|---|---|\n| 1 | 2 | 3 |\n| 2 | 9 | 0 |\n| 3 | 1 | 1 |\n",
        "[[1,2,3],[2,900.5,0],[3,1,1]]",
        "{\"grid\":[\"123\",\"290\",\"311\"]}",
        "array([[1., 2., 3.],\n       [2., 9., 0.],\n       [3., 1., 1.]])",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        cr_expect_eq(cost_of(bodies[i], "costs=values"), 7, "%s", bodies[i]);
    cr_expect_eq(cost_of("1 -1 1\n1 9 1\n5 5 5\n", "costs=values&wall=-1,9&goal=2,0"), 18);
    cr_expect_eq(cost_of("1#1\n222\n", "costs=values&wall=%23&goal=2,0"), 7);
    expect_unread("1 -1\n1 1\n", "costs=values", "invalid_maze", "-1 at [1, 0]");
    expect_unread("10\n91\n", "costs=values&wall=9", "invalid_maze", "0 at [1, 0]");
    expect_notice("S1\n1G\n", "costs=values", "marker_cost_guessed");
}

Test(costs, a_top_row_with_letters_or_dashes_is_no_title)
{
    expect_read("XXXXX\nXS1GX\nXXXXX\n", "costs=values&wall=X", "table", "#####/#S G#/#####");
    expect_read("111\n1--\n111\n", "costs=values&wall=-", "table", "S  / ##/  G");
    expect_read("1,inf,inf\n1,1,1\n", "costs=values", "table", "S##/  G");
    expect_unread("NaN NaN\n1 1\n1 1\n", "costs=values", "invalid_maze", "NaN at [0, 0]");
}

Test(costs, a_wall_that_could_be_one_number_or_several_is_refused)
{
    expect_unread("[[2,1],[2,2]]", "costs=values&wall=10", "ambiguous_body", "list of digits");
    cr_expect_eq(cost_of("[[2,1],[2,2]]", "costs=values&wall=10,"), 3);
    expect_warning("21\n22\n", "costs=values&wall=10", NULL);
    expect_warning("[\"21\",\"22\"]", "costs=values&wall=10", NULL);
}

Test(costs, two_starts_are_refused_unless_one_is_chosen)
{
    expect_unread("S11\n1S1\n11G\n", "costs=values", "ambiguous_body", "more than one start");
    cr_expect_eq(cost_of("S11\n1S1\n11G\n", "costs=values&start=1,1"), 2);
}

Test(costs, a_wrong_one_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"[[1,-2],[1,1]]", "[1, 0] is -2"},
        {"[[1,1],[1e200,1]]", "[0, 1] is 1e200"},
        {"[[1,1],[1,0]]", "[1, 1] is 0"},
        {"[[1,\"2\"],[1,1]]", "[1, 0] is \"2\""},
        {"[[1,[2]],[1,1]]", "[1, 0] is [2]"},
        {"[[1,1],[1]]", "row 1 (from 0) has fewer than 2"},
        {"[[1,1,1],[1,1]]", "row 0 (from 0) has more than 2"},
        {"[[1,1]]", "fewer than 2 rows"},
        {"[1,1]", "row 0 (from 0) is not a list"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *body = test_format("{\"grid\":[[0,0],[0,0]],\"costs\":%s}", cases[i][0]);
        cr_expect_geq(json_number(expect_unread(body, "", "invalid_maze", cases[i][1]), "column"),
                      31);
    }
    cr_expect_eq(cost_of("{\"grid\":[[0,1],[0,0]],\"costs\":[[1,null],[2e-9,3e-9]]}", ""), 5e-9);
}

Test(costs, members_in_another_form_are_not_known)
{
    static const char *const members[] = {"\"costs\":12", "\"via\":\"mail\"", "\"radius\":3",
                                          "\"queries\":[\"a\"]", "\"queries\":\"none\""};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        expect_notice(test_format("{\"maze\":[[0,0]],%s}", members[i]), "", "member_unknown");
}

Test(costs, only_some_solvers_are_shortest_and_verify_judges_by_cost)
{
    const char *maze =
        "{\"grid\":[[0,0,0],[0,0,0]],\"costs\":[[1,9,0.1],[0.1,0.2,0.3]],\"goal\":[2,0]}";
    const cJSON *fewest = reply_document(api_post(text_of(maze), "/solve?solver=bfs"));
    cr_expect_str_eq(json_text(fewest, "solution.shortest"), "false");
    cr_expect_eq(json_number(fewest, "solution.cost"), 9.1);
    expect_notice(maze, "solver=jps", "solver_ignores_costs");
    static const char *const routes[][2] = {{"EE", "false"}, {"SEEN", "true"}};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        Text body = text_of(test_format("{\"maze\":%s,\"route\":\"%s\"}", maze, routes[i][0]));
        cr_expect_str_eq(json_text(reply_document(api_post(body, "/verify")), "optimal"),
                         routes[i][1]);
    }
}

Test(costs, survive_posting_back_and_becoming_tiles)
{
    const char *cells =
        "{\"encoding\":\"passages\",\"grid\":[[5,3],[12,10]],\"costs\":[[1,7],[0.5,1]]}";
    static const char *const queries[] = {"", "encoding=tiles", "encoding=graph", "via=1,0",
                                          "encoding=tiles&corridor=3&radius=1"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Reply first = api_post(text_of(cells), "/solve?%s", queries[i]);
        cr_expect_str_eq(
            json_text(reply_document(api_post(reply_text(first), "/solve")), "solution"),
            json_text(reply_document(first), "solution"), "%s", queries[i]);
    }
    cr_expect_eq(cost_of(cells, "encoding=tiles"), 3);
}

Test(costs, shade_a_picture)
{
    Reply plain = api_post(TEXT("11\n11\n"), "/solve?costs=values&format=svg");
    Reply muddy = api_post(TEXT("19\n11\n"), "/solve?costs=values&format=svg");
    cr_expect(!strstr(plain.body, "#b38647") && strstr(muddy.body, "#b38647"), "%s", muddy.body);
    Reply bitmap = api_post(TEXT("19\n11\n"), "/solve?costs=values&format=png");
    expect_problem(api_post(reply_text(bitmap), "/solve"), 422, "invalid_maze", "weighted");
}

Test(via, is_passed_in_order)
{
    const char *room = "{\"grid\":[[0,0,0,0,0]],\"via\":[[3,0],[1,0]]}";
    cr_expect_eq(cost_of(room, ""), 8);
    cr_expect_eq(cost_of(room, "via=1,0;3,0"), 4);
    cr_expect_eq(cost_of(room, "solver=dfs"), 8);
    const cJSON *skipped = reply_document(
        api_post(text_of(test_format("{\"maze\":%s,\"route\":\"EEEE\"}", room)), "/verify"));
    cr_expect_str_eq(json_text(skipped, "reached_goal"), "false");
    cr_expect_eq(json_number(skipped, "via_missed"), 1);
    expect_unread("[[0,1,0],[0,0,0]]", "via=1,0", "invalid_endpoint",
                  "via point [1, 0] is on a wall");
    expect_notice("[[0,1,0],[0,1,1]]", "via=2,0&goal=0,1", "via_unreachable");
    expect_problem(api_get("/maze?via=1,2;x"), 400, "invalid_parameter", "3,4;10,2");
    Reply made = api_get("/maze?seed=3&via=9,9;0,5");
    cr_expect_str_eq(api_get("/maze?%s", json_string(reply_document(made), "query")).body,
                     made.body);
}

Test(via, the_most_points_fit_with_the_most_keys)
{
    Buffer via = {.task = test_task()};
    for (unsigned i = 0; i < 256; i++)
        buffer_printf(&via, "%s%u,%u", i ? ";" : "", i * 7 % 40, i * 11 % 37);
    const char *query = test_format("size=100&seed=1&locks=12&via=%s", buffer_string(&via));
    test_settings.limits.max_memory = (size_t)64 << 20;
    const cJSON *maze = reply_document(api_get("/maze?%s&include=route", query));
    cr_expect_eq(cJSON_GetArraySize(json_find(maze, "locks")), 12);
    Text answer = text_of(test_format("{\"route\":\"%s\"}", json_string(maze, "route")));
    cr_expect(cJSON_IsTrue(
        json_find(reply_document(api_post(answer, "/verify?%s", query)), "reached_goal")));
}

Test(via, keys_are_carried_from_leg_to_leg)
{
    /* The key is best fetched before the first point, though that needs none. */
    const char *corridor = "{\"grid\":[[0,0,0,0,0,0,0]],\"start\":[1,0],\"via\":[[4,0]],"
                           "\"locks\":[{\"door\":[5,0],\"key\":[0,0]}]}";
    cr_expect_eq(cost_of(corridor, ""), 7);
    cr_expect_eq(cost_of(corridor, "via=6,0;2,0"), 15);
}

#define SMALL_MAP "P2 5 3 255 254 0 254 254 254  254 205 254 254 254  254 0 254 254 254\n"

Test(occupancy, is_known_by_its_greys_or_by_name)
{
    expect_read(SMALL_MAP, "", "occupancy", "S#   / #   / #  G");
    expect_read(SMALL_MAP, "unknown=floor", "occupancy", "S#   /     / #  G");
    expect_read(SMALL_MAP, "start_pixel=2,0&goal_pixel=4,1", "occupancy", " #S  / #  G/ #   ");
    expect_read("[[0,100,0],[0,-1,40],[0,0,0]]", "input=occupancy", "occupancy", "S# / ##/  G");
    expect_read("0 100 0\n0 -1 40\n0 0 0", "input=occupancy&unknown=floor", "occupancy",
                "S# /   /  G");
    expect_unread("[[0,101]]", "input=occupancy", "invalid_maze", "no occupancy");
    cr_expect_str_eq(
        json_string(expect_notice("[[0,0]]", "unknown=floor", "parameter_ignored"), "parameter"),
        "unknown");
}

Test(occupancy, a_scale_of_0_to_1_is_refused)
{
    expect_unread("[[0,1],[0,0]]", "input=occupancy", "ambiguous_body", "wall=1");
    expect_warning("[[0,1],[0,0]]", "input=occupancy&wall=1", NULL);
    expect_warning("[[0,100],[1,0]]", "input=occupancy", NULL);
}

Test(radius, keeps_the_path_from_the_walls)
{
    const char *pillar = "[\"00000\",\"00000\",\"00100\",\"00000\",\"00000\"]";
    cr_expect_eq(cost_of(pillar, "start=0,2&goal=4,2"), 6);
    cr_expect_eq(cost_of(pillar, "start=0,2&goal=4,2&radius=1"), 8);
    cr_expect_eq(cost_of(pillar, "start=0,2&goal=4,2&radius=1&moves=8"), 4);
    expect_notice(pillar, "radius=2", "path_too_narrow");
    expect_unread(pillar, "radius=2&goal=4,2", "invalid_endpoint",
                  "goal [4, 2] is within radius=2");
    Text grazing = text_of(test_format("{\"maze\":%s,\"route\":\"SEE\"}", pillar));
    cr_expect_eq(
        json_number(reply_document(api_post(grazing, "/verify?radius=1")), "first_error.step"), 3);
}
