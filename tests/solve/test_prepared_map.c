#include "grid/clearance.h"
#include "grid/cost.h"
#include "grid/tiles.h"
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
        PreparedMap *map = prepared_map_create(&task, &maze, number % 2 ? 1 : 1000);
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

Test(prepared_map, crosses_a_map_that_is_longer_than_a_hop_can_be)
{
    Maze maze = {0};
    Solution solution;
    cr_assert(grid_create(test_task(), &maze.grid, (Layout){&shape_tiles, 140000, 3}));
    memset(maze.grid.inside, 1, maze.grid.size);
    maze.grid.inside[1] = maze.grid.inside[139998] = 0;
    maze.grid.inside[140001] = maze.grid.inside[279998] = 0;
    cr_assert(tiles_connect(test_task(), &maze.grid, (Rule){0}));
    cr_assert(prepared_map_solve(prepared_map_create(test_task(), &maze, 1000), 0, 139999, false,
                                 &solution));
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
