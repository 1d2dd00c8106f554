#include "solve/solver.h"

#include "grid/cost.h"
#include "solve/locked.h"
#include "solve/search.h"

const Solver solvers[] = {
    {"bfs", search_bfs, FINDS_FEWEST_STEPS,
     "Spreads evenly from the start, like water; the quickest way to the fewest steps."},
    {"astar", search_astar, FINDS_LEAST_COST,
     "Finds the least cost, and leans towards the goal, so it visits little of an open map."},
    {"dijkstra", search_dijkstra, FINDS_LEAST_COST,
     "Finds the least cost by spreading evenly in cost, with no idea where the goal is."},
    {"bidirectional", search_bidirectional, FINDS_FEWEST_STEPS,
     "Spreads from both ends until they meet, for the fewest steps."},
    {"dfs", search_dfs, FINDS_ANY_PATH,
     "The classic stack solver: tries each way clockwise from north, and backs up when stuck."},
    {"wall-follower", search_wall_follower, FINDS_ANY_PATH,
     "Keeps its left hand on the wall; gives up if that wall never passes the goal."},
    {"tremaux", search_tremaux, FINDS_ANY_PATH,
     "Marks each passage that it walks, as a person with chalk would, and walks none three times."},
    {"dead-end-fill", search_dead_end_fill, FINDS_ANY_PATH,
     "Fills in dead ends until only the solution and the loops are left."},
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

static bool collect_path(const Search *search, Path *path)
{
    Buffer cells = {.task = search->task};
    for (Cell cell = search->reached;; cell = came_from(search, cell)) {
        if (!buffer_append(&cells, &cell, sizeof cell))
            return false;
        if (cell == search->maze->start)
            break;
    }
    *path = (Path){BUFFER_ITEMS(&cells, Cell), (uint32_t)BUFFER_COUNT(&cells, Cell)};
    path_reverse(*path);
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

static bool solve_locked(Task *task, const Maze *maze, const Solver *asked, Trace *trace,
                         Solution *solution)
{
    const Solver *used = solvers;
    while (used->run != (cost_varies(&maze->grid) ? search_dijkstra : search_bfs))
        used++;
    if (asked && asked != used)
        task_warn(task, "solver=%s knows nothing of keys, so %s found the walk.", asked->name,
                  used->name);
    *solution = (Solution){.solver = used, .shortest = true};
    if (locked_walk(task, maze, trace, &solution->path) && solution->path.length) {
        solution->outcome = OUTCOME_SOLVED;
        solution->cost = cost_of_path(&maze->grid, solution->path);
    }
    return task_ok(task);
}

bool solve(Task *task, const Maze *maze, const Solver *solver, Trace *trace, Solution *solution)
{
    if (maze->lock_count)
        return solve_locked(task, maze, solver, trace, solution);
    Guarantee needed = cost_varies(&maze->grid) ? FINDS_LEAST_COST : FINDS_FEWEST_STEPS;
    for (const Solver *row = solvers; !solver; row++)
        if (row->guarantee >= needed)
            solver = row;

    Search search;
    *solution = (Solution){.solver = solver, .shortest = solver->guarantee >= needed};
    if (!run(task, maze, solver, trace, &search))
        return false;
    if (search.reached == NO_CELL) {
        solution->outcome = search.gave_up ? OUTCOME_GAVE_UP : OUTCOME_NO_PATH;
    } else if (collect_path(&search, &solution->path)) {
        solution->outcome = OUTCOME_SOLVED;
        solution->cost = cost_of_path(&maze->grid, solution->path);
    }
    task_free(task, search.marks);
    return task_ok(task);
}

bool solve_has_path(Task *task, const Maze *maze)
{
    Search search;
    bool found = run(task, maze, &solvers[0], NULL, &search) && search.reached != NO_CELL;
    task_free(task, search.marks);
    return found;
}
