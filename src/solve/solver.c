#include "solve/solver.h"

#include "grid/cost.h"
#include "solve/jumps.h"
#include "solve/key_search.h"
#include "solve/search.h"

const Solver solvers[] = {
    {"bfs", search_bfs, FINDS_FEWEST_STEPS,
     HELP("Spreads evenly from the start, like water; the quickest way to the fewest steps.")},
    {"astar", search_astar, FINDS_LEAST_COST,
     HELP("Finds the least cost, and leans towards the goal, so it visits little of an open map.")},
    {"dijkstra", search_dijkstra, FINDS_LEAST_COST,
     HELP("Finds the least cost by spreading evenly in cost, with no idea where the goal is.")},
    {"bidirectional", search_bidirectional, FINDS_FEWEST_STEPS,
     HELP("Spreads from both ends until they meet, for the fewest steps.")},
    {"dfs", search_dfs, FINDS_ANY_PATH,
     HELP("The classic stack solver: tries each way clockwise from north, and backs up when "
          "stuck.")},
    {"wall-follower", search_wall_follower, FINDS_ANY_PATH,
     HELP("Keeps its left hand on the wall; gives up if that wall never passes the goal.")},
    {"tremaux", search_tremaux, FINDS_ANY_PATH,
     HELP("Marks each passage that it walks, as a person with chalk would, and walks none three "
          "times.")},
    {"dead-end-fill", search_dead_end_fill, FINDS_ANY_PATH,
     HELP("Fills in dead ends until only the solution and the loops are left.")},
    {"jps", search_jps, FINDS_LEAST_COST,
     HELP("Jump point search: A* that leaps over open floor. For tiles of equal cost."),
     jumps_suit},
    {0},
};

const char *const outcome_names[] = {
    [OUTCOME_NO_PATH] = "no_path",
    [OUTCOME_SOLVED] = "solved",
    [OUTCOME_GAVE_UP] = "gave_up",
};

static Cell came_from(const Search *search, Cell cell)
{
    return grid_neighbor(&search->maze->grid, cell, search->marks[cell] & MARK_BACK);
}

/* Appends the cells after the start. */
static bool collect_path(const Search *search, Buffer *cells)
{
    size_t first = BUFFER_COUNT(cells, Cell);
    for (Cell cell = search->reached; cell != search->maze->start; cell = came_from(search, cell))
        if (!buffer_append(cells, &cell, sizeof cell))
            return false;
    path_reverse(
        (Path){BUFFER_ITEMS(cells, Cell) + first, (uint32_t)(BUFFER_COUNT(cells, Cell) - first)});
    return true;
}

static bool run(Task *task, const Maze *maze, const Solver *solver, Trace *trace, Search *search)
{
    *search = (Search){task, maze, trace, task_zalloc(task, maze->grid.size, 1), NO_CELL, false};
    if (!search->marks)
        return false;
    for (uint32_t i = 0; i < maze->goal_count; i++)
        search->marks[maze->goals[i]] = MARK_GOAL;
    if (search->marks[maze->start] & MARK_GOAL)
        return search_visit(search, maze->start, 0) && task_ok(task);
    return solver->run(search) && task_ok(task);
}

/* Searches once for each leg: to each point of `via` in turn, and last to a goal. */
static bool walk_legs(Task *task, const Maze *maze, Trace *trace, Solution *solution)
{
    Buffer cells = {.task = task};
    Maze leg = *maze;
    buffer_append(&cells, &maze->start, sizeof(Cell));
    for (uint32_t passed = 0; passed <= maze->via_count; passed++) {
        Search search;
        leg.goals = passed < maze->via_count ? &maze->via[passed] : maze->goals;
        leg.goal_count = passed < maze->via_count ? 1 : maze->goal_count;
        if (!run(task, &leg, solution->solver, trace, &search))
            return false;
        bool arrived = search.reached != NO_CELL && collect_path(&search, &cells);
        task_free(task, search.marks);
        solution->work += search.work;
        if (!arrived || (passed && !task_continue(task))) {
            solution->outcome = search.gave_up ? OUTCOME_GAVE_UP : OUTCOME_NO_PATH;
            return task_ok(task);
        }
        leg.start = search.reached;
    }
    solution->path = (Path){BUFFER_ITEMS(&cells, Cell), (uint32_t)BUFFER_COUNT(&cells, Cell)};
    return task_ok(task);
}

const Solver *solver_named(const char *name)
{
    const Solver *solver = solvers;
    while (strcmp(solver->name, name) != 0)
        solver++;
    return solver;
}

const Solver *solver_usual(const Maze *maze)
{
    return cost_varies(maze) ? solver_named(maze->lock_count ? "dijkstra" : "astar") : solvers;
}

static const Solver *choose_solver(Task *task, const Maze *maze, const Solver *asked)
{
    const Solver *usual = solver_usual(maze);
    if (!asked || asked == usual)
        return usual;
    if (maze->lock_count)
        task_warn(task, NOTICE("solver_ignores_keys", .parameter = "solver", .value = asked->name),
                  "solver=%s knows nothing of keys, so %s found the walk.", asked->name,
                  usual->name);
    else if (asked->suits && !asked->suits(maze))
        task_warn(task, NOTICE("solver_ignores_costs", .parameter = "solver", .value = asked->name),
                  "solver=%s needs tiles of equal cost, so %s found the path.", asked->name,
                  usual->name);
    else
        return asked;
    return usual;
}

bool solve(Task *task, const Maze *maze, const Solver *solver, Trace *trace, Solution *solution)
{
    solver = choose_solver(task, maze, solver);
    Guarantee needed = cost_varies(maze) ? FINDS_LEAST_COST : FINDS_FEWEST_STEPS;
    *solution = (Solution){.solver = solver, .shortest = solver->guarantee >= needed};
    bool ok = maze->lock_count ? key_search(task, maze, trace, &solution->path)
                               : walk_legs(task, maze, trace, solution);
    if (ok && solution->path.length) {
        solution->outcome = OUTCOME_SOLVED;
        solution->cost = cost_of_path(maze, solution->path);
    }
    return ok;
}

bool solve_has_path(Task *task, const Maze *maze)
{
    Search search;
    bool found = run(task, maze, &solvers[0], NULL, &search) && search.reached != NO_CELL;
    task_free(task, search.marks);
    return found;
}
