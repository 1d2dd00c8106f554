/* Braiding, endpoints, difficulty and masks. */
#include "analyze/effort.h"
#include "generate/difficulty.h"
#include "support/mazes.h"

#include <cairo.h>
#include <math.h>

Test(braid, a_higher_rate_only_adds_and_100_leaves_no_dead_end)
{
    for (uint64_t seed = 0; seed < 4 * shape_count(); seed++) {
        Recipe recipe = recipe_for(seed / shape_count() % 2 ? "prim" : "backtracker",
                                   shape_in_turn(seed), 15, 9, seed);
        Grid lower = make_maze(test_task(), recipe).grid;
        for (recipe.transforms.braid = 20; recipe.transforms.braid <= 100;
             recipe.transforms.braid += 20) {
            Grid higher = make_maze(test_task(), recipe).grid;
            size_t lost = 0, could_open = 0;
            for (Cell cell = 0; cell < higher.size; cell++) {
                lost += (lower.open[cell] & ~higher.open[cell]) != 0;
                could_open +=
                    bits_count(higher.open[cell]) == 1 && bits_count(higher.exits[cell]) > 1;
            }
            cr_expect_eq(lost, 0);
            cr_expect(recipe.transforms.braid == 100
                          ? could_open == 0
                          : recipe.transforms.braid > 20 || could_open > 0);
            lower = higher;
        }
    }
}

static double eccentricity(const Maze *maze, Cell origin, Cell to, double *distance)
{
    Task task = scratch_task();
    const double *costs = reference_costs(&task, maze, origin, 1);
    double most = 0;
    for (Cell cell = 0; cell < maze->grid.size; cell++)
        most = costs[cell] < INFINITY ? fmax(most, costs[cell]) : most;
    *distance = costs[to];
    task_end(&task);
    return most;
}

Test(places, both_farthest_is_the_longest_path_even_with_loops)
{
    for (uint64_t seed = 0; seed < 6 * shape_count(); seed++) {
        Recipe recipe = recipe_for("kruskal", shape_in_turn(seed), 8, 5, seed);
        recipe.transforms.braid = (unsigned)(seed / shape_count() % 3 * 50);
        recipe.transforms.start.kind = recipe.transforms.goal.kind = PLACE_FARTHEST;
        Maze maze = make_maze(test_task(), recipe);
        double longest = 0, chosen = 0;
        for (Cell cell = 0; cell < maze.grid.size; cell++)
            longest = fmax(longest, eccentricity(&maze, cell, cell, &chosen));
        eccentricity(&maze, maze.start, maze.goals[0], &chosen);
        cr_expect_eq(chosen, longest, "seed %d", (int)seed);
    }
}

Test(places, one_farthest_is_farthest_from_the_other)
{
    Recipe recipe = recipe_for("prim", &shape_square, 9, 7, 3);
    recipe.transforms.start.kind = PLACE_FARTHEST;
    recipe.transforms.goal.kind = PLACE_CENTER;
    Maze maze = make_maze(test_task(), recipe);
    double chosen = 0, most = eccentricity(&maze, maze.goals[0], maze.start, &chosen);
    cr_expect_eq(maze.goals[0], 3 * 9 + 4);
    cr_expect_eq(chosen, most);
}

Test(places, a_default_never_falls_on_the_stated_end)
{
    static const char *const cases[][3] = {
        {"shape=polar&start=center", "[0,0]", "[0,9]"},
        {"goal=0,0", "[17,9]", "[0,0]"},
        {"start=17,9&difficulty=hard", "[17,9]", "[0,0]"},
        {"algorithm=random-fill&goal=1,1", "[18,10]", "[1,1]"},
        {"inner=3&start=center", "[9,5]", "[0,0]"},
        {"start=2,2&goal=2,2", "[2,2]", "[2,2]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *maze = reply_document(api_get("/maze?seed=1&%s", cases[i][0]));
        cr_expect_str_eq(json_text(maze, "start"), cases[i][1], "%s", cases[i][0]);
        cr_expect_str_eq(json_text(maze, "goal"), cases[i][2], "%s", cases[i][0]);
    }
}

Test(places, random_ones_differ_and_leave_the_walls_alone)
{
    bool used[6] = {false};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Recipe recipe = recipe_for("backtracker", &shape_square, 3, 2, seed);
        Maze plain = make_maze(test_task(), recipe);
        recipe.transforms.start.kind = recipe.transforms.goal.kind = PLACE_RANDOM;
        Maze maze = make_maze(test_task(), recipe);
        cr_expect_neq(maze.start, maze.goals[0]);
        cr_expect_arr_eq(maze.grid.open, plain.grid.open, 6);
        used[maze.start] = true;
    }
    cr_expect_null(memchr(used, false, sizeof used));
}

Test(places, on_random_fill_they_are_always_floor)
{
    const char *places[] = {"2,2", "center", "random", "farthest"};
    for (size_t i = 0; i < 16 * (size_t)3; i++) {
        Reply maze =
            api_get("/maze?algorithm=random-fill&w=6&h=5&seed=%zu&density=%zu&start=%s&goal=%s", i,
                    i / 16 * 50, places[i % 4], places[i / 4 % 4]);
        cr_expect_eq(api_post(reply_text(maze), "/solve").status, 200, "%s", maze.body);
    }
}

static uint64_t effort_of(Recipe recipe)
{
    Task task = scratch_task();
    Maze maze = make_maze(&task, recipe);
    uint64_t effort = 0;
    effort_measure(&task, &maze, &effort);
    task_end(&task);
    return effort;
}

Test(difficulty, is_a_rank_among_the_candidates)
{
    Recipe recipe = recipe_for("backtracker", &shape_square, 18, 10, 5);
    uint64_t efforts[64];
    cr_assert_eq(difficulty_candidates(180), COUNT_OF(efforts));
    for (uint32_t i = 0; i < COUNT_OF(efforts); i++)
        efforts[i] = effort_of(recipe_for("backtracker", &shape_square, 18, 10,
                                          random_at(random_stream(5, STREAM_CANDIDATES), i)));
    recipe.ranked = true;
    for (recipe.transforms.difficulty = 0; recipe.transforms.difficulty <= 100;
         recipe.transforms.difficulty += 5) {
        uint64_t chosen = effort_of(recipe);
        long rank = lround(recipe.transforms.difficulty * 63 / 100.0), below = 0, up_to = 0;
        for (size_t i = 0; i < COUNT_OF(efforts); i++) {
            below += efforts[i] < chosen;
            up_to += efforts[i] <= chosen;
        }
        cr_expect(below <= rank && rank < up_to, "difficulty %u", recipe.transforms.difficulty);
    }
}

Test(difficulty, hard_is_twice_easy_and_neighbouring_seeds_share_nothing)
{
    double efforts[2] = {0, 0};
    Buffer seen = {.task = test_task()};
    for (int i = 0; i < 200; i++) {
        const cJSON *maze = reply_document(
            api_get("/maze?stats=true&seed=%d&difficulty=%s", i / 2, i % 2 ? "hard" : "easy"));
        efforts[i % 2] += json_number(maze, "stats.effort");
        cr_expect_null(strstr(buffer_string(&seen), json_string(maze, "stats.fingerprint")));
        buffer_printf(&seen, "%s ", json_string(maze, "stats.fingerprint"));
    }
    cr_expect_geq(efforts[1], 2 * efforts[0], "%.0f against %.0f", efforts[1], efforts[0]);
}

Test(difficulty, ranks_only_solvable_tile_grids)
{
    for (int level = 0; level <= 100; level += 50)
        cr_expect_str_eq(
            json_string(
                reply_document(api_get("/maze?algorithm=random-fill&seed=1&difficulty=%d", level)),
                "outcome"),
            "solved");
}

Test(masks, a_character_is_a_cell)
{
    const cJSON *maze = reply_document(api_post(TEXT("#\r\n♥#.\r\n\r\n"), "/maze?seed=1"));
    cr_expect_str_eq(json_text(maze, "grid"), "[[1,-1,-1],[12,6,2]]");
    cr_expect_eq(json_number(maze, "solution.steps"), 3, "the ends are far apart");
    cr_expect_eq(json_number(reply_document(api_post(TEXT("#\n###"), "/maze?w=30")), "height"), 20);
    cr_expect_eq(json_number(reply_document(api_post(TEXT("#\n###"), "/maze?h=4")), "width"), 6);
}

Test(masks, the_query_and_the_body_make_the_maze_again)
{
    Reply first = api_post(TEXT(HEART_MASK), "/maze?shape=hex&w=20&start=center");
    cr_expect_str_eq(
        api_post(TEXT(HEART_MASK), "/maze?%s", json_string(reply_document(first), "query")).body,
        first.body);
}

Test(masks, the_largest_piece_wins_with_a_warning)
{
    const cJSON *maze = reply_document(api_post(TEXT("# ## #"), "/maze"));
    cr_expect_str_eq(json_text(maze, "grid"), "[[-1,-1,4,2,-1,-1]]");
    cr_expect_not_null(strstr(json_string(maze, "warnings.0"), "3 separate pieces"));
}

Test(masks, text_keeps_its_margins)
{
    const cJSON *maze = reply_document(api_post(TEXT("\n    \n ## \n    \n\n"), "/maze"));
    cr_expect_str_eq(json_text(maze, "grid"), "[[-1,-1,-1,-1],[-1,4,2,-1],[-1,-1,-1,-1]]");
}

Test(masks, what_was_not_meant_as_one_is_noticed)
{
    expect_problem(api_post(TEXT("w=20&h=20"), "/maze"), 422, "malformed_body", "parameters");
    expect_problem(api_post(TEXT("{\n  \"w\": 20\n}"), "/maze"), 422, "malformed_body",
                   "parameters");
    const cJSON *maze = reply_document(api_post(TEXT("################"), "/maze"));
    cr_expect_not_null(strstr(json_string(maze, "warnings.0"), "line breaks"));
}

Test(masks, refusals)
{
    expect_problem(api_post(TEXT(" \n  \n"), "/maze"), 422, "empty_mask", "empty");
    expect_problem(api_post(TEXT("#\n\n\n        #"), "/maze?w=1&h=1"), 422, "empty_mask",
                   "Nothing is left");
    expect_problem(api_post(TEXT(HEART_MASK), "/maze?algorithm=eller"), 400,
                   "conflicting_parameters", "a mask");
    expect_problem(api_post(TEXT(HEART_MASK), "/maze?shape=polar"), 400, "conflicting_parameters",
                   "no mask");
    expect_problem(api_post(TEXT(HEART_MASK), "/maze?start=0,0"), 400, "invalid_parameter",
                   "outside the mask");
    expect_problem(api_post(TEXT(HEART_MASK), "/maze?w=18446744073709551615"), 400,
                   "limit_exceeded", "4194304");
}

static cairo_status_t append(void *buffer, const unsigned char *bytes, unsigned size)
{
    buffer_append(buffer, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* A disc on a clear ground of 400 by 200 pixels. */
static Text disc_picture(double red, double green, double blue)
{
    Buffer png = {.task = test_task()};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 400, 200);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, red, green, blue);
    cairo_arc(cairo, 100, 100, 100, 0, 2 * M_PI);
    cairo_fill(cairo);
    cairo_surface_write_to_png_stream(surface, append, &png);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return buffer_text(&png);
}

Test(masks, a_picture_is_60_cells_across_and_clear_is_outside)
{
    Text pictures[] = {disc_picture(0, 0, 0), disc_picture(1, 1, 0), disc_picture(1, 1, 1)};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        const cJSON *maze = reply_document(api_post(pictures[i], "/maze?stats=true"));
        cr_expect(json_number(maze, "width") == 60 && json_number(maze, "height") == 30);
        cr_expect_float_eq(json_number(maze, "stats.cells"), M_PI * 15 * 15, 25);
        cr_expect(json_number(maze, "grid.15.15") > 0 && json_number(maze, "grid.15.45") == -1);
    }
}
