#include "engine/options/read_options.h"
#include "grid/clearance.h"
#include "grid/cost.h"
#include "grid/tiles.h"
#include "read/reader.h"
#include "solve/prepared/prepared_map.h"
#include "support/mazes.h"

#include <math.h>

static Rule rule_in_turn(int number)
{
    return (Rule){number % 7 > 0, (Corners)(number % 3), number % 7 > 3};
}

/* Scattered tiles and a few bars, from nearly open to barely joined. */
static Maze random_field(Task *task, Random *random, Rule rule)
{
    Maze maze = {0};
    Grid *grid = &maze.grid;
    uint32_t width = 1 + random_below(random, 28), rock = random_below(random, 7);
    cr_assert(grid_create(task, grid, (Layout){&shape_tiles, width, 1 + random_below(random, 28)}));
    for (Cell cell = 0; cell < grid->size; cell++)
        grid->inside[cell] = random_below(random, 100) >= rock * rock;
    for (uint32_t bars = random_below(random, 8); bars > 0; bars--) {
        Point at = grid_point(grid, random_below(random, grid->size));
        unsigned direction = random_below(random, MAX_DIRECTIONS);
        for (uint32_t left = random_below(random, 12); left > 0 && grid_contains(grid, at);
             left--) {
            grid->inside[grid_cell(grid, at)] = 0;
            at = compass_step(at, direction);
        }
    }
    cr_assert(tiles_connect(task, grid, rule));
    return maze;
}

static bool is_legal(const Maze *maze, Path path)
{
    for (uint32_t i = 0; i < path.length; i++)
        if (!maze_may_enter(maze, path.cells[i]) ||
            (i && !reference_can_move(maze, grid_point(&maze->grid, path.cells[i - 1]),
                                      grid_point(&maze->grid, path.cells[i]))))
            return false;
    return !path.length ||
           (path.cells[0] == maze->start && path.cells[path.length - 1] == maze->goals[0]);
}

static bool agree(const Maze *maze, const Solution *found, const Solution *best)
{
    return found->outcome == best->outcome && found->cost == best->cost &&
           is_legal(maze, found->path) &&
           (!found->path.length || cost_of_path(maze, found->path) == best->cost);
}

static MapSearch *prepare(Task *task, const Maze *maze, size_t searches)
{
    cr_assert(prepared_map_suits(maze, NULL));
    const PreparedMap *map = prepared_map_create(task, maze, searches);
    cr_assert_not_null(map);
    return prepared_map_begin_search(task, map);
}

Test(prepared_map, and_jps_agree_with_dijkstra_under_every_rule)
{
    Random random = {18};
    size_t solved = 0, unsolved = 0;
    for (int number = 0; number < 2500; number++) {
        Task task = scratch_task();
        Maze maze = random_field(&task, &random, rule_in_turn(number));
        maze.radius = number % 5 == 0 ? 1 + number % 4 / 2.0 : 0;
        cr_assert(clearance_apply(&task, &maze));
        /* With no landmarks, and with several. */
        MapSearch *map = prepare(&task, &maze, number % 2 ? 1 : 1000);
        for (int query = 0; query < 30; query++) {
            Cell goal = random_below(&random, maze.grid.size);
            maze.start = random_below(&random, maze.grid.size);
            if (!maze_may_enter(&maze, maze.start) || !maze_may_enter(&maze, goal))
                continue;
            Solution best, jumped, prepared;
            maze_set_goal(&task, &maze, goal);
            solve(&task, &maze, solver_named("dijkstra"), NULL, &best);
            solve(&task, &maze, solver_named("jps"), NULL, &jumped);
            prepared_map_solve(map, maze.start, goal, true, &prepared);
            if (!task_ok(&task) || !agree(&maze, &jumped, &best) || !agree(&maze, &prepared, &best))
                cr_assert_fail("field %d, query %d: %g, but jps gives %g and the prepared map %g",
                               number, query, best.cost, jumped.cost, prepared.cost);
            ++*(best.path.length ? &solved : &unsolved);
        }
        task_end(&task);
    }
    cr_expect(solved > 10000 && unsolved > 1000, "%zu and %zu", solved, unsolved);
}

typedef enum { EVEN, ALL_ALIKE, DIGITS, PATCHES, DECIMALS, FAR_APART, GROUNDS } Ground;

static double random_cost(Random *random, Ground ground, Point at)
{
    switch (ground) {
    case ALL_ALIKE:
        return 2.5;
    case PATCHES:
        return (double)(1 +
                        random_at((Random){7}, (uint64_t)at.y / 4 * 99 + (uint64_t)at.x / 4) % 9);
    case DECIMALS:
        return (1 + random_below(random, 30)) / 10.0;
    case FAR_APART: /* a landmark's distances dwarf the differences between ways */
        return random_below(random, 3) ? 1 + random_below(random, 1000) * 1e-9 : 1e11;
    default:
        return 1 + random_below(random, 9);
    }
}

static void lay_terrain(Task *task, Random *random, Ground ground, Maze *maze)
{
    const Grid *grid = &maze->grid;
    double *costs = task_alloc(task, grid->size, sizeof *costs);
    for (Cell cell = 0; cell < grid->size; cell++)
        costs[cell] = random_cost(random, ground, grid_point(grid, cell));
    maze->terrain = ground == EVEN ? NULL : cost_terrain(task, grid, costs, (Text){0});
}

typedef struct {
    size_t solved, unsolved, in_place;
} Tally;

static bool is_as_cheap(double cost, double best)
{
    return cost_is_at_most(cost, best) && cost_is_at_most(best, cost);
}

/* With no landmarks, a few, or the most. */
static void compare_with_dijkstra(Task *task, Random *random, Maze maze, const char *name,
                                  Tally *tally)
{
    static const size_t searches[] = {1, 100, 10000};
    MapSearch *map = prepare(task, &maze, searches[random_below(random, COUNT_OF(searches))]);
    for (int query = 0; query < 25; query++) {
        maze.start = random_below(random, maze.grid.size);
        /* Every other goal is near, and so in the same corridor or on the same patch. */
        Cell goal = query % 2 ? random_below(random, maze.grid.size)
                              : (maze.start + random_below(random, 4)) % maze.grid.size;
        if (!maze_may_enter(&maze, maze.start) || !maze_may_enter(&maze, goal))
            continue;
        Solution best, bare, found;
        maze_set_goal(task, &maze, goal);
        solve(task, &maze, solver_named("dijkstra"), NULL, &best);
        prepared_map_solve(map, maze.start, goal, false, &bare);
        prepared_map_solve(map, maze.start, goal, true, &found);
        if (!task_ok(task) || found.outcome != best.outcome || !is_legal(&maze, found.path) ||
            !is_as_cheap(found.cost, best.cost) || bare.cost != found.cost ||
            bare.path.length != found.path.length ||
            (found.path.length && !is_as_cheap(cost_of_path(&maze, found.path), best.cost)))
            cr_assert_fail("%s, query %d: %.17g, but prepared %.17g", name, query, best.cost,
                           found.cost);
        ++*(!best.path.length ? &tally->unsolved : best.cost ? &tally->solved : &tally->in_place);
    }
}

static void expect_all_outcomes(Tally tally)
{
    cr_expect(tally.solved > 5000 && tally.unsolved > 500 && tally.in_place > 500, "%zu, %zu, %zu",
              tally.solved, tally.unsolved, tally.in_place);
}

Test(prepared_map, agrees_with_dijkstra_on_terrain_under_every_rule)
{
    Random random = {19};
    Tally tally = {0};
    for (int number = 0; number < 1500; number++) {
        Task task = scratch_task();
        Maze maze = random_field(&task, &random, rule_in_turn(number));
        lay_terrain(&task, &random, (Ground)(1 + random_below(&random, GROUNDS - 1)), &maze);
        maze.radius = number % 5 == 0;
        cr_assert(clearance_apply(&task, &maze));
        compare_with_dijkstra(&task, &random, maze, test_format("field %d", number), &tally);
        task_end(&task);
    }
    expect_all_outcomes(tally);
}

/* Opens walls or closes passages, which gives loops and rooms, or parts that are cut off. */
static void disturb(Random *random, const Grid *grid, bool opens)
{
    for (uint32_t left = random_below(random, grid->size * (opens ? 32 : 1) / 8 + 1); left > 0;
         left--) {
        Cell cell = random_below(random, grid->size);
        unsigned direction = random_below(random, MAX_DIRECTIONS);
        if ((opens && !grid->crossings ? grid->exits : grid->open)[cell] & BIT(direction))
            (opens ? grid_link : grid_unlink)(grid, cell, direction);
    }
}

Test(prepared_map, agrees_with_dijkstra_in_every_kind_of_maze)
{
    static const char *const kinds[] = {
        "size=14", "size=1", "w=40&h=2", "size=14&shape=hex", "size=14&shape=triangle",
        "size=12&shape=upsilon", "size=8&shape=polar", "size=8&shape=organic", "size=8&levels=3",
        "size=7&levels=2&shape=hex", "size=14&weave=80", "size=12&wrap=both", "w=3&h=20&wrap=both",
        "size=12&wrap=x&shape=hex", "size=20&outline=cat", "size=14&inner=4",
        "size=14&unicursal=true",
        /* These are reduced in more than one band. */
        "w=12&h=360&wrap=both&weave=40", "size=38&levels=3&shape=hex"};
    Limits limits = DEFAULT_LIMITS;
    ReadOptions options = read_options_for_limits(&limits);
    Random random = {20};
    Tally tally = {0};
    for (size_t number = 0; number < COUNT_OF(kinds) * GROUNDS * 9; number++) {
        const char *kind = kinds[number % COUNT_OF(kinds)];
        const char *query =
            test_format("%s&seed=%zu&braid=%u", kind, number,
                        strstr(kind, "unicursal") ? 0 : 50 * random_below(&random, 3));
        Reply document = api_get("/maze?%s", query);
        Task task = scratch_task();
        Maze maze;
        cr_assert(document.status == 200 &&
                      read_maze(&task, reply_text(document), &options, &maze, &(Provenance){0}),
                  "%s: %.200s", query, document.body);
        if (number % 3)
            disturb(&random, &maze.grid, number % 3 == 1);
        lay_terrain(&task, &random, (Ground)(number / 3 / COUNT_OF(kinds) % GROUNDS), &maze);
        compare_with_dijkstra(&task, &random, maze, query, &tally);
        task_end(&task);
    }
    expect_all_outcomes(tally);
}

Test(prepared_map, is_only_for_what_it_can_answer_and_what_pays)
{
    Maze maze = make_maze(test_task(), recipe_for("prim", &shape_square, 100, 100, 1));
    Maze locked = maze, with_via = maze, extreme = maze;
    locked.lock_count = with_via.via_count = 1;
    extreme.terrain = &(Terrain){.least = 1, .most = 1e13};
    cr_expect(prepared_map_suits(&maze, NULL));
    cr_expect_not(prepared_map_suits(&maze, solver_named("dfs")));
    cr_expect_not(prepared_map_suits(&maze, solver_named("jps")));
    cr_expect_not(prepared_map_suits(&locked, NULL));
    cr_expect_not(prepared_map_suits(&with_via, NULL));
    cr_expect_not(prepared_map_suits(&extreme, NULL));

    Solution across;
    cr_assert(solve(test_task(), &maze, NULL, NULL, &across));
    cr_expect_not(prepared_map_pays(test_task(), &maze, 10 * across.work));
    cr_expect(prepared_map_pays(test_task(), &maze, 200 * across.work));
    cr_expect_not(prepared_map_pays(&(Task){&(Budget){6 << 20}}, &maze, 200 * across.work));
}

Test(prepared_map, crosses_a_map_that_is_longer_than_a_hop_can_be)
{
    Maze maze = {0};
    Solution solution;
    cr_assert(grid_create(test_task(), &maze.grid, (Layout){&shape_tiles, 140000, 3}));
    memset(maze.grid.inside, 1, maze.grid.size);
    maze.grid.inside[1] = maze.grid.inside[139998] = 0;
    maze.grid.inside[140001] = maze.grid.inside[279998] = 0;
    cr_assert(tiles_connect(test_task(), &maze.grid, (Rule){0}));
    cr_assert(prepared_map_solve(prepare(test_task(), &maze, 1000), 0, 139999, false, &solution));
    cr_expect_eq(solution.cost, 139999 + 4);
}

Test(clearance, forbids_exactly_the_tiles_within_the_radius)
{
    Random random = {3};
    for (int number = 0; number < 300; number++) {
        Task task = scratch_task();
        Maze maze = random_field(&task, &random, rule_in_turn(number));
        const Grid *grid = &maze.grid;
        maze.radius = number % 2 ? 1 + number % 9 : 0.37 * (number % 17);
        cr_assert(clearance_apply(&task, &maze));
        for (Cell cell = 0; cell < grid->size; cell++) {
            bool is_clear = true;
            for (Cell wall = 0; wall < grid->size; wall++) {
                Point a = grid_point(grid, cell), b = grid_point(grid, wall);
                is_clear &= grid->inside[wall] || hypot(a.x - b.x, a.y - b.y) > maze.radius;
            }
            if (is_clear != maze_may_enter(&maze, cell))
                cr_assert_fail("field %d, tile %u", number, cell);
        }
        task_end(&task);
    }
}
