#include "grid/cost.h"
#include "solve/solver.h"
#include "support/mazes.h"

#include <math.h>

static double least_to_a_goal(Task *task, const Maze *maze, double diagonal_cost)
{
    const double *costs = reference_costs(task, maze, maze->start, diagonal_cost);
    double least = INFINITY;
    for (uint32_t i = 0; i < maze->goal_count; i++)
        least = fmin(least, costs[maze->goals[i]]);
    return least;
}

static const char *fault_in_path(Task *task, const Maze *maze, Path path)
{
    bool *seen = task_zalloc(task, maze->grid.size, sizeof(bool));
    for (uint32_t i = 0; i < path.length; i++) {
        if (seen[path.cells[i]])
            return "a detour";
        seen[path.cells[i]] = true;
        if (i && !reference_can_move(maze, grid_point(&maze->grid, path.cells[i - 1]),
                                     grid_point(&maze->grid, path.cells[i])))
            return "an illegal move";
    }
    return path.cells[0] == maze->start && maze_is_goal(maze, path.cells[path.length - 1])
               ? NULL
               : "wrong ends";
}

static const char *fault_in(Task *task, const Maze *maze, const Solution *solution, double cost,
                            double steps)
{
    if (solution->outcome == OUTCOME_GAVE_UP)
        return strcmp(solution->solver->name, "wall-follower") == 0 ? NULL : "gave up";
    if ((solution->outcome == OUTCOME_SOLVED) != (cost < INFINITY))
        return "the wrong outcome";
    if (solution->outcome == OUTCOME_NO_PATH)
        return NULL;
    if (solution->shortest && fabs(solution->cost - cost) > 1e-6)
        return "not the least cost";
    if (solution->solver->guarantee == FINDS_FEWEST_STEPS && solution->path.length - 1 != steps)
        return "not the fewest steps";
    return fault_in_path(task, maze, solution->path);
}

/* Returns how many solvers gave up. */
static int check_all_solvers(Task *task, const Maze *maze, int number)
{
    double steps = least_to_a_goal(task, maze, 1);
    double cost = maze->grid.rule.diagonals && maze->grid.rule.sqrt2
                      ? least_to_a_goal(task, maze, M_SQRT2)
                      : steps;
    int gave_up = 0;
    uint32_t length = 0;
    /* The row that ends the table stands for the default. */
    for (const Solver *solver = solvers; solver == solvers || solver[-1].name; solver++) {
        Solution solution;
        bool ok = solve(task, maze, solver->name ? solver : NULL, NULL, &solution) &&
                  (solver->name || solution.shortest);
        const char *fault = ok ? fault_in(task, maze, &solution, cost, steps) : "failed";
        /* The filters of a batch count steps, so those must not depend on how a tie is broken. */
        if (ok && solution.shortest) {
            fault = length && length != solution.path.length ? "other steps at that cost" : fault;
            length = solution.path.length;
        }
        if (fault)
            cr_assert_fail("%s, case %d: %s", solution.solver->name, number, fault);
        gave_up += solution.outcome == OUTCOME_GAVE_UP;
    }
    task_end(task);
    return gave_up;
}

Test(solvers, agree_with_a_plain_search_on_random_tiles)
{
    Random random = {1};
    int gave_up = 0;
    for (int i = 0; i < 6000; i++) {
        Task task = scratch_task();
        Rule rule = {i % 4 > 0, (Corners)(i / 4 % 3), i / 12 % 2};
        Maze maze = random_tiles(&task, &random, rule, 1 + (uint32_t)(i / 24 % 3));
        gave_up += check_all_solvers(&task, &maze, i);
    }
    cr_expect_gt(gave_up, 0, "islands are among the cases");
}

Test(solvers, agree_with_a_plain_search_on_every_shape)
{
    for (int i = 0, kinds = (int)shape_count(); i < 150 * kinds; i++) {
        Task task = scratch_task();
        Recipe recipe = recipe_for(i / kinds % 2 ? "kruskal" : "backtracker",
                                   shape_in_turn((uint64_t)i), 11, 7, (uint64_t)i);
        recipe.transforms.braid = (unsigned)(i / kinds % 3 * 50);
        recipe.transforms.start.kind = recipe.transforms.goal.kind = PLACE_RANDOM;
        Maze maze = make_maze(&task, recipe);
        int gave_up = check_all_solvers(&task, &maze, i);
        cr_assert(recipe.transforms.braid || !gave_up, "a perfect maze is one wall");
    }
}

/* Relaxes every move until nothing changes, with no queue and no estimate. */
static double least_over_terrain(Task *task, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    double *costs = task_alloc(task, grid->size, sizeof *costs), least = INFINITY;
    for (Cell cell = 0; cell < grid->size; cell++)
        costs[cell] = cell == maze->start ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (Cell cell = 0; cell < grid->size; cell++) {
            FOR_EACH_DIRECTION (direction, grid->open[cell]) {
                Cell next = grid_neighbor(grid, cell, direction);
                double length = grid->rule.sqrt2 && direction > NORTH ? M_SQRT2 : 1;
                double cost = costs[cell] + length * maze->terrain->costs[next];
                changed |= cost < costs[next];
                costs[next] = fmin(costs[next], cost);
            }
        }
    }
    for (uint32_t i = 0; i < maze->goal_count; i++)
        least = fmin(least, costs[maze->goals[i]]);
    return least;
}

/* Tenths tie but for their rounding; the others differ in the last digits, or swamp each other. */
static double awkward_cost(Random *random, int kind)
{
    double share = random_below(random, 1000) / 1000.0;
    const double costs[] = {0.1 * (1 + floor(3 * share)), share < 0.9 ? 1.0 / 3 : 0.7,
                            1 + share * 1e-8, pow(10, 200 * share - 100)};
    return costs[kind % 4];
}

Test(solvers, find_the_least_of_fractional_costs)
{
    Random random = {2};
    for (int i = 0; i < 3000; i++) {
        Task task = scratch_task();
        Rule rule = {i % 3 > 0, (Corners)(i / 12 % 3), i % 3 == 2};
        Maze maze = random_tiles(&task, &random, rule, 1 + (uint32_t)(i / 36 % 3));
        double *costs = task_alloc(&task, maze.grid.size, sizeof *costs);
        for (Cell cell = 0; cell < maze.grid.size; cell++)
            costs[cell] = awkward_cost(&random, i);
        maze.terrain = cost_terrain(&task, &maze.grid, costs, (Text){0});
        double least = least_over_terrain(&task, &maze);
        for (int guided = 0; guided < 2; guided++) {
            Solution solution;
            cr_assert(
                solve(&task, &maze, solver_named(guided ? "astar" : "dijkstra"), NULL, &solution));
            bool is_right = solution.outcome == OUTCOME_SOLVED
                                ? fabs(solution.cost - least) <= 1e-11 * solution.cost &&
                                      !fault_in_path(&task, &maze, solution.path)
                                : least == INFINITY;
            if (!is_right)
                cr_assert_fail("%s, case %d: %.17g for %.17g", solution.solver->name, i,
                               solution.cost, least);
        }
        task_end(&task);
    }
}

/* There every cell between the ends ties, so this rests on the queue's order among equal keys. */
Test(astar, visits_only_its_path_on_open_ground)
{
    static const char *const rules[] = {"moves=4", "moves=8", "moves=8&diagonal_cost=sqrt2"};
    for (size_t i = 0; i < 8 * COUNT_OF(rules); i++) {
        const cJSON *maze =
            reply_document(api_get("/maze?algorithm=random-fill&density=0&w=60&h=40&start=random&"
                                   "goal=random&solver=astar&trace=true&grid=false&seed=%zu&%s",
                                   i, rules[i % COUNT_OF(rules)]));
        cr_expect_eq(cJSON_GetArraySize(json_find(maze, "trace.solve")),
                     json_number(maze, "solution.steps") + 1, "seed %zu", i);
    }
}

Test(solvers, the_four_way_shortcuts_equal_the_general_code)
{
    const Shape *copies[] = {&shape_square, squares_by_table()};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Solution solutions[2];
        Trace traces[2] = {{.events.task = test_task()}, {.events.task = test_task()}};
        for (size_t i = 0; i < COUNT_OF(copies); i++) {
            Recipe recipe = recipe_for("kruskal", copies[i], 23, 17, seed);
            recipe.transforms.braid = (unsigned)seed * 5;
            Maze maze = make_maze(test_task(), recipe);
            cr_assert(solve(test_task(), &maze, NULL, &traces[i], &solutions[i]));
        }
        cr_assert(traces[0].events.size == traces[1].events.size &&
                  solutions[0].path.length == solutions[1].path.length);
        cr_expect_arr_eq(traces[0].events.data, traces[1].events.data, traces[0].events.size);
        cr_expect_arr_eq(solutions[0].path.cells, solutions[1].path.cells,
                         solutions[0].path.length * sizeof(Cell));
    }
}

Test(solvers, cross_a_large_open_room)
{
    for (const Solver *solver = solvers; solver->name; solver++) {
        for (int moves = 4; moves <= 8; moves += 4) {
            const cJSON *maze = reply_document(api_get(
                "/maze?algorithm=random-fill&density=0&w=400&h=300&grid=false&moves=%d&solver=%s",
                moves, solver->name));
            cr_expect_str_eq(json_string(maze, "outcome"), "solved");
            if (solver->guarantee != FINDS_ANY_PATH)
                cr_expect_eq(json_number(maze, "solution.steps"), moves == 4 ? 399 + 299 : 399);
        }
    }
}

Test(dfs, tries_clockwise_from_north_and_never_unmarks)
{
    const cJSON *room = reply_document(api_post(TEXT("[[0,0,0],[0,0,0],[0,0,0]]"),
                                                "/solve?solver=dfs&moves=8&start=1,1&goal=0,0"));
    cr_expect_str_eq(json_text(room, "solution.path"),
                     "[[1,1],[1,0],[2,0],[2,1],[2,2],[1,2],[0,2],[0,1],[0,0]]");
    const cJSON *stuck = reply_document(
        api_post(TEXT("[[0,0,0],[0,1,1],[0,0,0]]"), "/solve?solver=dfs&moves=8&trace=true"));
    cr_expect_str_eq(json_text(stuck, "solution.path"), "[[0,0],[1,0],[0,1],[1,2],[2,2]]");
    cr_expect_str_eq(json_text(stuck, "trace.solve.3"), "[\"retreat\",[2,0]]");
    cr_expect_str_eq(json_text(stuck, "solution.shortest"), "false");
}

static const char *follower_outcome(Text body, const char *query)
{
    return json_string(reply_document(api_post(body, "/solve?solver=wall-follower&%s", query)),
                       "outcome");
}

Test(wall_follower, giving_up_differs_from_no_path)
{
    Text island = TEXT(
        "[\"0000000\",\"0000000\",\"0000000\",\"0001000\",\"0000000\",\"0000000\",\"0000000\"]");
    cr_expect_str_eq(follower_outcome(island, "start=3,2&goal=6,6"), "gave_up");
    cr_expect_str_eq(follower_outcome(island, "start=1,1&goal=6,6"), "solved");
    cr_expect_str_eq(follower_outcome(TEXT("[[0,0,1,0]]"), ""), "no_path");
}

Test(solvers, shortest_says_what_holds_under_the_rule)
{
    Text room = TEXT("[[0,0,0],[0,0,0]]");
    const cJSON *best = reply_document(api_post(room, "/solve?moves=8&diagonal_cost=sqrt2"));
    cr_expect_str_eq(json_string(best, "solution.solver"), "astar");
    cr_expect_float_eq(json_number(best, "solution.cost"), 1 + M_SQRT2, 1e-6);
    const cJSON *fewest =
        reply_document(api_post(room, "/solve?moves=8&diagonal_cost=sqrt2&solver=bfs"));
    cr_expect_str_eq(json_text(fewest, "solution.shortest"), "false");
}

Test(solvers, following_the_advice_about_the_rule_finds_a_path)
{
    static const char *const cases[][3] = {
        {"[[0,1],[1,0]]", "moves=8 with corners=squeeze finds", "moves=8&corners=squeeze"},
        {"[[0,0],[1,0],[0,1],[0,0]]", "moves=8 with corners=squeeze finds",
         "moves=8&corners=squeeze"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text body = text_of(test_format("{\"grid\":%s,\"corners\":\"avoid\"}", cases[i][0]));
        cr_expect_not_null(
            strstr(json_text(reply_document(api_post(body, "/solve")), "warnings"), cases[i][1]));
        cr_expect_str_eq(
            json_string(reply_document(api_post(body, "/solve?%s", cases[i][2])), "outcome"),
            "solved");
    }
}

Test(solvers, no_path_points_to_the_rule_that_has_one)
{
    const cJSON *maze = reply_document(api_post(TEXT("[[0,1],[1,0]]"), "/solve"));
    cr_expect_str_eq(json_text(maze, "solution"), "null");
    cr_expect_str_eq(json_string(maze, "warnings.0"), "No path with moves=4; moves=8 finds one.");
    maze = reply_document(
        api_post(TEXT("[[0,1],[1,0]]"), "/solve?moves=8&corners=cut&encoding=graph"));
    cr_expect_not_null(strstr(json_string(maze, "warnings.0"), "corners=squeeze"));
    cr_expect_str_eq(json_text(maze, "links"), "[]", "the rule is put back");
}
