/* algorithm=puzzle, and age. The measures are those of `stats`, which test_stats.c checks. */
#include "support/graph.h"
#include "support/mazes.h"

#include <stdlib.h>

#define HARD "algorithm=puzzle&difficulty=hard"

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Reply batch_of(const char *query, size_t count)
{
    return api_get("/mazes?seed=1&stats=true&grid=false&path=false&count=%zu&%s", count, query);
}

static double median(Reply batch, const char *member)
{
    double values[32];
    size_t count = reply_line_count(batch);
    cr_assert_leq(count, COUNT_OF(values));
    for (size_t i = 0; i < count; i++)
        values[i] = json_number(reply_line(batch, i), member);
    qsort(values, count, sizeof *values, compare_numbers);
    return values[count / 2];
}

Test(puzzles, hard_ones_mislead_at_every_size)
{
    static const struct {
        int size;
        size_t count;
        double mistakes, wasted;
    } floors[] = {{10, 15, 2.5, 28}, {20, 7, 10, 160}, {40, 3, 40, 750}, {100, 1, 250, 4700}};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        int size = floors[i].size;
        Reply batch = batch_of(test_format(HARD "&size=%d", size), floors[i].count);
        cr_expect_geq(median(batch, "stats.mistakes"), floors[i].mistakes, "size %d", size);
        cr_expect_geq(median(batch, "stats.wasted"), floors[i].wasted, "size %d", size);
        cr_expect_geq(median(batch, "solution.steps"), size * size / 5.0, "size %d", size);
    }
}

Test(puzzles, mislead_three_times_as_much_as_the_backtracker_on_every_kind_of_grid)
{
    static const char *const grids[] = {
        "size=16&shape=hex",    "size=16&shape=triangle", "size=16&shape=upsilon",
        "size=9&shape=polar",   "size=16&weave=100",      "size=11&levels=2",
        "size=16&wrap=both",    "outline=rabbit&w=16",    "letters=HI",
        "size=16&goal=farthest"};
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        cr_expect_geq(median(batch_of(test_format(HARD "&%s", grids[i]), 3), "stats.mistakes"),
                      3 * median(batch_of(grids[i], 15), "stats.mistakes"), "%s", grids[i]);
}

Test(puzzles, get_harder_by_even_steps)
{
    double before = -1;
    for (int difficulty = 10; difficulty <= 90; difficulty += 20) {
        const char *query = test_format("algorithm=puzzle&size=24&difficulty=%d", difficulty);
        double wasted = median(batch_of(query, 3), "stats.wasted");
        cr_expect(wasted > before && wasted < before + 130, "%g at %d", wasted, difficulty);
        before = wasted;
    }
}

Test(puzzles, the_easiest_wind_and_have_forks_but_no_traps)
{
    Reply small = batch_of("algorithm=puzzle&difficulty=0&size=4", 20);
    for (size_t i = 0; i < 20; i++) {
        cr_expect_gt(json_number(reply_line(small, i), "solution.steps"), 6, "only right and down");
        cr_expect_geq(json_number(reply_line(small, i), "stats.decisions"), 1);
    }
    Reply large = batch_of("algorithm=puzzle&difficulty=0&size=15", 3);
    cr_expect_geq(median(large, "stats.decisions"), 20);
    cr_expect_eq(median(large, "stats.traps"), 0);
}

Test(puzzles, have_forks_and_straight_runs_off_the_solution_as_well_as_on_it)
{
    Graph graph = graph_for(HARD "&size=40&seed=1");
    bool on_path[40 * 40] = {0};
    double cells[2] = {0}, forks[2] = {0}, straight[2] = {0};
    const cJSON *point = NULL;
    cJSON_ArrayForEach (point, json_find(graph.document, "solution.path"))
        on_path[graph_cell(&graph, point)] = true;
    for (int cell = 0; cell < graph.size; cell++) {
        int bits = graph.bits[cell];
        cells[on_path[cell]]++;
        forks[on_path[cell]] += bits_count((unsigned)bits) > 2;
        straight[on_path[cell]] +=
            bits == (BIT(NORTH) | BIT(SOUTH)) || bits == (BIT(EAST) | BIT(WEST));
    }
    cr_expect_lt(forks[1] / cells[1], 2.5 * forks[0] / cells[0]);
    cr_expect_float_eq(straight[1] / cells[1], straight[0] / cells[0], 0.08);
}

Test(puzzles, in_a_silhouette_run_across_its_body)
{
    const cJSON *rabbit = reply_document(api_get("/maze?algorithm=puzzle&outline=rabbit&w=16"));
    cr_expect_lt(json_number(rabbit, "start.1"), 3);
    cr_expect_gt(json_number(rabbit, "goal.1"), json_number(rabbit, "height") - 4);
}

Test(puzzles, are_built_for_the_door_of_a_room)
{
    /* A room has loops, so there are no measures; a solution that was not built for is short. */
    Reply batch = batch_of("algorithm=puzzle&difficulty=0&size=14&inner=2", 5);
    for (size_t i = 0; i < 5; i++)
        cr_expect_gt(json_number(reply_line(batch, i), "solution.steps"), 90);
}

Test(puzzles, refuse_what_cannot_be_one)
{
    expect_problem(api_get("/maze?" HARD "&unicursal=true"), 400, "conflicting_parameters",
                   "puzzle");
    expect_problem(api_get("/maze?age=5&chunk=0,0"), 400, "conflicting_parameters", "puzzle");
    expect_problem(api_get("/maze?" HARD "&w=513&h=512"), 400, "limit_exceeded", "262144");
    cr_expect_eq(api_get("/maze?" HARD "&size=5&start=2,2&goal=2,2").status, 200);
    cr_expect_eq(api_get("/maze?" HARD "&size=1").status, 200);
}

static const char *query_of(const char *query)
{
    return json_string(reply_document(api_get("/maze?seed=1&%s", query)), "query");
}

Test(ages, are_spelled_out_in_a_query_that_makes_the_same_document)
{
    static const char *const cases[][2] = {
        {"age=5", "w=7&h=9&seed=1&age=5&algorithm=puzzle&difficulty=25&look=round"},
        {"age=10", "w=19&h=25&seed=1&age=10&algorithm=puzzle&difficulty=66&look=plain"},
        {"age=5&w=6&h=4&difficulty=hard&look=sketch",
         "w=6&h=4&seed=1&age=5&algorithm=puzzle&difficulty=90&look=sketch"},
        {"age=5&w=9&algorithm=backtracker&look=plain",
         "w=9&h=12&seed=1&age=5&algorithm=backtracker&difficulty=25&look=plain"},
        {"age=5&shape=polar",
         "size=6&seed=1&age=5&algorithm=puzzle&shape=polar&difficulty=25&look=round"},
        {"age=3&outline=star",
         "w=10&h=10&seed=1&age=3&algorithm=puzzle&outline=star&difficulty=0&look=round"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_str_eq(query_of(cases[i][0]), cases[i][1]);
        cr_expect_str_eq(api_get("/maze?%s", cases[i][1]).body,
                         api_get("/maze?seed=1&%s", cases[i][0]).body);
    }
    cr_expect_null(json_find(reply_document(api_get("/maze?age=5")), "warnings"));
    cr_expect_str_eq(api_get("/maze?age=5&seed=1&format=svg").body,
                     api_get("/maze?"
                             "algorithm=puzzle&size=7x9&difficulty=25&look=round&seed=1&format=svg")
                         .body);
}

Test(ages, choose_a_size_that_the_rest_allows)
{
    cr_expect_eq(reply_line_count(api_get("/mazes?age=3..6&count=4&shape=hex&wrap=both")), 4);
    const cJSON *name = reply_document(api_get("/maze?age=5&letters=EMMA"));
    cr_expect(json_number(name, "width") < 50 && !json_find(name, "warnings"));
}

Test(ages, in_a_range_get_equal_shares)
{
    static const int rising[] = {4, 4, 5, 5, 7, 7};
    Reply up = api_get("/mazes?age=3..5&count=6"), down = api_get("/mazes?age=5..3&count=6");
    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        cr_expect_eq(json_number(reply_line(up, i), "width"), rising[i]);
        cr_expect_eq(json_number(reply_line(down, 5 - i), "width"), rising[i]);
    }
    cr_expect_eq(json_number(reply_line(api_get("/mazes?age=3..6&count=2"), 1), "width"), 9);
}

Test(ages, name_a_maze_to_verify_and_a_section_of_a_plan)
{
    const cJSON *maze = reply_document(api_get("/maze?age=4&seed=2&include=route"));
    Text answer = text_of(test_format("{\"route\":\"%s\"}", json_string(maze, "route")));
    cr_expect_str_eq(json_text(reply_document(api_post(answer, "/verify?age=4&seed=2")), "optimal"),
                     "true");
    Reply plan = api_post(TEXT("{\"count\":1,\"age\":3,\"sections\":[{},{\"age\":6}]}"),
                          "/mazes?format=ndjson");
    cr_expect_eq(json_number(reply_line(plan, 0), "width"), 4);
    cr_expect_eq(json_number(reply_line(plan, 1), "width"), 9);
}
