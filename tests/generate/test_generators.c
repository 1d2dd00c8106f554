#include "generate/cells/visited_set.h"
#include "support/mazes.h"

#include <math.h>

#define FOR_EACH_CARVER(generator)                                                                 \
    FOR_EACH_GENERATOR (generator)                                                                 \
        if (!(generator)->tiles)

static void expect_tree(Recipe recipe)
{
    Task task = scratch_task();
    Maze maze = make_maze(&task, recipe);
    if (!is_spanning_tree(&task, &maze))
        cr_assert_fail("%s, %s, %dx%d, seed %d", recipe.generator->name, recipe.layout.shape->name,
                       (int)recipe.layout.width, (int)recipe.layout.height, (int)recipe.seed);
    task_end(&task);
}

Test(generators, make_spanning_trees_on_every_shape)
{
    static const uint32_t sizes[][2] = {{1, 1},  {1, 2},  {2, 1},   {2, 2},  {1, 40},
                                        {40, 1}, {2, 33}, {18, 10}, {31, 3}, {32, 3},
                                        {33, 3}, {63, 4}, {64, 4},  {65, 4}, {129, 2}};
    FOR_EACH_CARVER (generator) {
        for (const Shape *const *shape = shapes; *shape; shape++) {
            for (size_t i = 0; i < COUNT_OF(sizes) * 8 && shape_can(*shape, generator->needs);
                 i += shape_can(*shape, GRID_HAS_MESH) ? 8 : 1) {
                uint32_t width = sizes[i / 8][0], height = sizes[i / 8][1];
                if (!(*shape)->longest_column || width > 1 || height <= (*shape)->longest_column)
                    expect_tree(recipe_for(
                        generator->name, *shape, width,
                        shape_can(*shape, GRID_HAS_RINGS) ? MIN(height, 12) : height, i));
            }
        }
    }
}

Test(generators, fill_any_mask)
{
    Random random = {7};
    uint8_t dots[20 * 15];
    Mask mask = {20, 15, dots, false};
    for (uint64_t seed = 0; seed < 10 * shape_count(); seed++) {
        for (size_t i = 0; i < sizeof dots; i++)
            dots[i] = random_below(&random, 100) < 60 + seed % 31;
        FOR_EACH_CARVER (generator) {
            Recipe recipe = recipe_for(generator->name, shape_in_turn(seed), 20, 15, seed);
            recipe.mask = mask;
            recipe.layout.masked = true;
            if (layout_can(recipe.layout, GRID_TAKES_MASK | generator->needs))
                expect_tree(recipe);
        }
    }
}

Test(generators, backtracker_seals_no_cell_and_needs_no_call_stack)
{
    for (uint64_t seed = 0; seed < 3000; seed++)
        expect_tree(recipe_for("backtracker", &shape_square, 18, 10, seed));
    expect_tree(recipe_for("backtracker", &shape_square, 2048, 2048, 1));
    expect_tree(recipe_for("backtracker", &shape_square, 1, 4194304, 1));
}

Test(generators, visit_every_cell_around_a_look_at_the_clock)
{
    static const char *const algorithms[] = {"backtracker", "hunt-and-kill", "growing-tree"};
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        for (uint32_t cells = CELLS_BETWEEN_CHECKS; cells <= CELLS_BETWEEN_CHECKS + 2; cells++)
            expect_tree(recipe_for(algorithms[i], &shape_square, cells, 1, cells));
}

/* A quadratic one would not end. */
Test(generators, take_long_strips)
{
    FOR_EACH_CARVER (generator) {
        if (generator->is_random_walk)
            continue;
        uint32_t cells = generator->misleads ? 5000 : 500000;
        expect_tree(recipe_for(generator->name, &shape_square, 1, cells, 1));
        expect_tree(recipe_for(generator->name, &shape_square, cells / 2, 2, 1));
    }
}

Test(generators, random_walks_end_at_the_timeout_with_advice)
{
    test_settings.limits.timeout = 50 * MILLISECOND;
    FOR_EACH_GENERATOR (generator)
        if (generator->is_random_walk)
            expect_problem(api_get("/maze?w=1&h=400000&seed=1&algorithm=%s", generator->name), 503,
                           "timeout", "algorithm=kruskal");
}

Test(generators, the_four_way_shortcuts_equal_the_general_code)
{
    FOR_EACH_CARVER (generator) {
        for (uint64_t seed = 0; seed < 5; seed++) {
            Maze quick =
                make_maze(test_task(), recipe_for(generator->name, &shape_square, 23, 17, seed));
            Maze general = make_maze(test_task(),
                                     recipe_for(generator->name, squares_by_table(), 23, 17, seed));
            cr_assert(grid_is_four_way(&quick.grid) && !grid_is_four_way(&general.grid));
            cr_expect_arr_eq(quick.grid.open, general.grid.open, quick.grid.size, "%s",
                             generator->name);
        }
    }
}

Test(generators, take_each_of_their_own_options)
{
    FOR_EACH_GENERATOR (generator) {
        for (const GeneratorOption *option = generator->options; option->name; option++) {
            const char *setting =
                test_format("%s=%s", option->name,
                            option->kind == OPTION_BOOLEAN ? (option->fallback ? "false" : "true")
                            : option->kind == OPTION_SPAN  ? "2..4"
                                                           : "41");
            const cJSON *maze =
                reply_document(api_get("/maze?seed=1&algorithm=%s&%s", generator->name, setting));
            cr_expect_not_null(strstr(json_string(maze, "query"), setting));
            cr_expect_null(strstr(json_text(maze, "warnings"), "no effect"));
            const char *warning =
                json_string(reply_document(api_get("/maze?%s", setting)), "warnings.0");
            cr_expect_not_null(strstr(warning, generator->name), "%s", warning);
        }
    }
}

typedef struct {
    double dead_ends, straight, four_way;
} Signature;

static Signature signature_of(const char *algorithm)
{
    enum { MAZES = 100 };
    size_t counts[16] = {0};
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        Task task = scratch_task();
        Recipe recipe = recipe_for(algorithm, &shape_square, 100, 100, seed);
        recipe.options[0] = 0; /* the bias of growing-tree */
        Maze maze = make_maze(&task, recipe);
        for (Cell cell = 0; cell < maze.grid.size; cell++)
            counts[maze.grid.open[cell]]++;
        task_end(&task);
    }
    double percent = 100.0 / (MAZES * 10000);
    return (Signature){(double)(counts[1] + counts[2] + counts[4] + counts[8]) * percent,
                       (double)(counts[BIT(NORTH) | BIT(SOUTH)] + counts[BIT(EAST) | BIT(WEST)]) *
                           percent,
                       (double)counts[15] * percent};
}

/* The figures were measured on independent implementations. */
Test(generators, have_their_statistical_signatures)
{
    static const struct {
        const char *algorithm;
        Signature expected;
    } cases[] = {
        {"backtracker", {10.03, 30.6, 0.17}}, {"binary-tree", {25.00, 25.5, 0}},
        {"sidewinder", {27.69, 22.6, 2.77}},  {"growing-tree", {27.65, 26.0, 2.6}},
        {"wilson", {29.33, 17.1, 3.53}},      {"aldous-broder", {29.33, 17.1, 3.53}},
        {"kruskal", {30.55, 16.1, 4.0}},      {"prim", {35.5, 15.7, 6.0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Signature found = signature_of(cases[i].algorithm), expected = cases[i].expected;
        cr_expect(fabs(found.dead_ends - expected.dead_ends) <= 0.3 &&
                      fabs(found.straight - expected.straight) <= 0.3 &&
                      fabs(found.four_way - expected.four_way) <= 0.3,
                  "%s: %.2f %.2f %.2f", cases[i].algorithm, found.dead_ends, found.straight,
                  found.four_way);
    }
    cr_expect_float_eq(signature_of("eller").dead_ends, 29, 1);
    cr_expect_float_eq(signature_of("hunt-and-kill").dead_ends, 9.4, 0.3);
    cr_expect_float_eq(signature_of("division").dead_ends, 25, 9);
}

static double chi_square_over_trees(const char *algorithm)
{
    enum { TREES = 192, EACH = 200 };
    unsigned counts[1 << 12] = {0};
    for (uint64_t seed = 0; seed < (uint64_t)TREES * EACH; seed++) {
        Task task = scratch_task();
        Maze maze = make_maze(&task, recipe_for(algorithm, &shape_square, 3, 3, seed));
        unsigned tree = 0;
        for (Cell i = 0; i < 6; i++)
            tree = tree << 2 | (maze.grid.open[i] >> SOUTH & 1U) << 1 |
                   (maze.grid.open[i / 2 * 3 + i % 2] >> EAST & 1U);
        counts[tree]++;
        task_end(&task);
    }
    double sum = 0, unseen = TREES;
    for (size_t tree = 0; tree < COUNT_OF(counts); tree++) {
        sum += counts[tree] ? pow((double)counts[tree] - EACH, 2) / EACH : 0;
        unseen -= counts[tree] > 0;
    }
    return sum + unseen * EACH;
}

Test(generators, only_the_random_walks_are_uniform)
{
    const double critical = 257.1; /* 191 degrees of freedom, p = 0.001 */
    cr_expect_lt(chi_square_over_trees("wilson"), critical);
    cr_expect_lt(chi_square_over_trees("aldous-broder"), critical);
    cr_expect_gt(chi_square_over_trees("backtracker"), critical);
}

Test(random_fill, about_a_third_of_the_classic_grids_have_a_path)
{
    const char *lines =
        api_get(
            "/mazes?algorithm=random-fill&w=15&h=11&count=10000&seed=1&grid=false&solution=false")
            .body;
    int solved = 0;
    for (Text rest = text_of(lines); rest.size;)
        solved += text_contains(text_split(&rest, '\n'), TEXT("\"outcome\":\"solved\""));
    cr_expect_float_eq(solved / 100.0, 36.5, 1.5, "%d", solved);
}

Test(random_fill, has_a_border_and_floor_at_its_ends)
{
    const cJSON *maze = reply_document(api_get("/maze?algorithm=random-fill&w=3&h=2&density=100"));
    cr_expect_str_eq(json_text(maze, "grid"), "[[1,1,1,1,1],[1,0,1,1,1],[1,1,1,0,1],[1,1,1,1,1]]");
    cr_expect_str_eq(json_text(maze, "goal"), "[3,2]");
    cr_expect_str_eq(json_text(maze, "solution"), "null");
    cr_expect_eq(json_number(maze, "moves"), 8);
}

Test(random_fill, redraws_until_solvable_or_gives_up)
{
    for (int seed = 0; seed < 40; seed++) {
        const cJSON *maze = reply_document(
            api_get("/maze?algorithm=random-fill&solvable=true&moves=4&density=35&seed=%d", seed));
        cr_expect_str_eq(json_string(maze, "outcome"), "solved");
    }
    expect_problem(api_get("/maze?algorithm=random-fill&solvable=true&density=100"), 400,
                   "unsolvable", "density");
}
