/* Locks, against a plain search over every cell and set of keys. */
#include "grid/cost.h"
#include "solve/solver.h"
#include "support/mazes.h"

#include <math.h>

static double least_cost(Task *task, const Maze *maze, unsigned key_count)
{
    const Grid *grid = &maze->grid;
    size_t states = (size_t)grid->size << key_count;
    double *costs = task_alloc(task, states, sizeof(double)), best = INFINITY;
    for (size_t state = 0; state < states; state++)
        costs[state] = state == (size_t)maze_keys_at(maze, maze->start) * grid->size + maze->start
                           ? 0
                           : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t state = 0; state < states; state++) {
            Cell cell = (Cell)(state % grid->size);
            unsigned keys = (unsigned)(state / grid->size);
            best = maze_is_goal(maze, cell) ? fmin(best, costs[state]) : best;
            FOR_EACH_DIRECTION (direction, isinf(costs[state]) ? 0U : grid->open[cell]) {
                Cell next = grid_neighbor(grid, cell, direction);
                double cost = costs[state] +
                              (cost_has_sqrt2_diagonals(grid) && direction > NORTH ? M_SQRT2 : 1);
                double *known =
                    &costs[(size_t)(keys | maze_keys_at(maze, next)) * grid->size + next];
                if (!(maze_keys_for(maze, next) & ~keys) && cost < *known - 1e-9) {
                    *known = cost;
                    changed = true;
                }
            }
        }
    }
    return best;
}

Test(locks, any_that_are_posted_get_the_cheapest_walk)
{
    Random random = {7};
    int detours = 0;
    for (unsigned round = 0; round < 400; round++) {
        Task task = scratch_task();
        Maze maze = random_tiles(
            &task, &random, (Rule){.diagonals = round % 2, .sqrt2 = round % 4 == 3}, 1 + round % 3);
        Solution free, locked;
        Lock locks[4];
        cr_assert(solve(&task, &maze, NULL, NULL, &free));
        for (unsigned i = 0; i < COUNT_OF(locks) && maze.grid.count > 1; i++) {
            bool on_way = i < 2 && free.path.length > 1;
            Cell door = on_way ? free.path.cells[1 + random_below(&random, free.path.length - 1)]
                               : grid_random_cell(&maze.grid, &random, maze.start);
            locks[maze.lock_count++] =
                (Lock){door, grid_random_cell(&maze.grid, &random, NO_CELL), i};
        }
        maze.locks = locks;
        cr_assert(solve(&task, &maze, NULL, NULL, &locked));
        double expected = least_cost(&task, &maze, maze.lock_count);
        cr_assert_eq(locked.outcome == OUTCOME_NO_PATH, isinf(expected) != 0, "round %u", round);
        cr_assert(isinf(expected) || fabs(locked.cost - expected) < 1e-6, "round %u", round);
        detours += locked.cost > free.cost;
        task_end(&task);
    }
    cr_expect_gt(detours, 30);
}

Test(locks, every_door_is_needed_and_every_key_is_a_detour)
{
    static const char *const algorithms[] = {"backtracker", "prim", "dungeon", "kruskal"};
    unsigned complete = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Task task = scratch_task();
        bool dungeon = seed % 4 == 2;
        Recipe recipe = recipe_for(algorithms[seed % 4], dungeon ? shapes[0] : shape_in_turn(seed),
                                   dungeon ? 60 : 12, dungeon ? 40 : 12, seed);
        recipe.transforms = (Transforms){.locks = 3, .braid = seed % 7 ? 0 : 10};
        Maze maze = make_maze(&task, recipe);
        const Message *warning = task.warning_count ? task.warnings[0] : NULL;
        bool says_too_few = warning && strcmp(warning->reason, "too_few_locks") == 0 &&
                            warning->count == maze.lock_count;
        cr_expect_eq(maze.lock_count < 3, says_too_few, "seed %d", (int)seed);
        complete += maze.lock_count == 3;
        cr_expect(maze.lock_count > 0 || recipe.transforms.braid, "seed %d", (int)seed);
        double before = 0;
        for (uint32_t count = maze.lock_count, used = 0; used <= count; used++) {
            maze.lock_count = used;
            double cost = least_cost(&task, &maze, used);
            cr_assert(cost >= before + 2 && !isinf(cost), "seed %d", (int)seed);
            before = cost;
        }
        for (Lock *lock = maze.locks; lock < maze.locks + maze.lock_count; lock++) {
            Maze keyless = maze;
            keyless.locks = &(Lock){lock->door, lock->door, 0};
            keyless.lock_count = 1;
            cr_expect(isinf(least_cost(&task, &keyless, 1)), "seed %d", (int)seed);
        }
        task_end(&task);
    }
    cr_expect_geq(complete, 57, "%u have all their locks", complete);
}

#define CORRIDOR_WITH_A_LOCK                                                                       \
    "{\"grid\": [[0, 0, 0, 0]], \"start\": [1, 0], \"goal\": [3, 0], \"locks\": [{\"door\": [2, "  \
    "0], \"key\": [%d, 0]}]}"

Test(locks, solve_and_verify_honour_them)
{
    const char *maze = test_format(CORRIDOR_WITH_A_LOCK, 0);
    cr_expect_str_eq(json_text(reply_document(api_post(text_of(maze), "/solve")), "solution.path"),
                     "[[1,0],[0,0],[1,0],[2,0],[3,0]]");
    cr_expect_str_eq(api_post(text_of(maze), "/solve?format=text").body, "aSAG\n");
    cr_expect_str_eq(
        json_string(
            reply_document(api_post(text_of(test_format("{\"maze\": %s, \"route\": \"EE\"}", maze)),
                                    "/verify")),
            "first_error.reason"),
        "locked");
    cr_expect_str_eq(
        json_text(
            reply_document(api_post(
                text_of(test_format("{\"maze\": %s, \"route\": \"WEEE\"}", maze)), "/verify")),
            "optimal"),
        "true");
    cr_expect_not_null(
        strstr(api_post(text_of(test_format(CORRIDOR_WITH_A_LOCK, 3)), "/solve").body,
               "cannot be unlocked"));
    expect_problem(api_post(text_of(test_format(CORRIDOR_WITH_A_LOCK, 9)), "/solve"), 422,
                   "invalid_maze", "key of lock 1");
}

Test(locks, hold_in_every_encoding_and_in_a_map)
{
    static const char *const forms[] = {"encoding=tiles", "encoding=tiles&moves=8",
                                        "encoding=tiles&corridor=2",
                                        "encoding=tiles&corridor=5&moves=8", "encoding=graph"};
    for (int seed = 0; seed < 20; seed++) {
        Reply made = api_get("/maze?size=12&locks=4&seed=%d&%s", seed, forms[seed % 5]);
        const cJSON *document = reply_document(made), *lock = NULL;
        cr_expect_str_eq(
            json_text(reply_document(api_post(reply_text(made), "/solve")), "solution"),
            json_text(document, "solution"));
        cr_assert_gt(cJSON_GetArraySize(json_find(document, "locks")), 0);
        /* With its key out of reach, each door bars the way. */
        cJSON_ArrayForEach (lock, json_find(document, "locks")) {
            Buffer body = {.task = test_task()};
            Text text = reply_text(made),
                 key = text_of(test_format("\"key\":%s", json_text(lock, "key")));
            for (const char *at; (at = strstr(text.data, key.data));
                 text = text_from(text, (size_t)(at - text.data) + key.size))
                buffer_printf(&body, "%.*s\"key\":%s", (int)(at - text.data), text.data,
                              json_text(document, "goal"));
            buffer_append(&body, text.data, text.size);
            cr_expect_str_eq(
                json_string(reply_document(api_post(buffer_text(&body), "/solve")), "outcome"),
                "no_path", "seed %d", seed);
        }
    }
    const char *dungeon = "/maze?algorithm=dungeon&size=60x40&locks=2&seed=1";
    const cJSON *from_map = reply_document(api_post(
        reply_text(api_get("%s&format=tiled&floor_layer=true&tile_size=32", dungeon)), "/solve"));
    cr_expect_str_eq(json_text(from_map, "solution"),
                     json_text(reply_document(api_get("%s", dungeon)), "solution"));
    cr_expect_null(json_find(from_map, "warnings"));
    const cJSON *from_table = reply_document(
        api_post(reply_text(api_get("%s&format=text&style=table", dungeon)), "/solve"));
    cr_expect_str_eq(json_text(from_table, "solution"), json_text(from_map, "solution"));
}
