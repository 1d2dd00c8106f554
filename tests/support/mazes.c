#include "support/mazes.h"

#include "grid/tiles.h"

#include <math.h>
#include <stdlib.h>

Task scratch_task(void)
{
    Task task;
    task_begin_part(&task, test_task());
    return task;
}

size_t shape_count(void)
{
    size_t count = 1;
    while (shapes[count] && !shape_can(shapes[count], GRID_HAS_MESH))
        count++;
    return count;
}

const Shape *shape_in_turn(uint64_t index)
{
    return shapes[index % shape_count()];
}

const Shape *squares_by_table(void)
{
    static Shape shape;
    shape = shape_square;
    shape.lattice = false;
    return &shape;
}

static const Generator *generator_named(const char *name)
{
    const Generator *const *generator = generators;
    while (strcmp((*generator)->name, name) != 0)
        generator++;
    return *generator;
}

Recipe recipe_for(const char *algorithm, const Shape *shape, uint32_t width, uint32_t height,
                  uint64_t seed)
{
    Recipe recipe = {generator_named(algorithm),
                     .layout = {shape, .width = width, .height = height}, .seed = seed};
    if (recipe.generator->misleads)
        recipe.transforms = (Transforms){.misleads = true, .difficulty = 50};
    for (size_t i = 0; recipe.generator->options[i].name; i++)
        recipe.options[i] = recipe.generator->options[i].fallback;
    return recipe;
}

Maze make_maze(Task *task, Recipe recipe)
{
    Maze maze;
    if (!recipe_make(task, &recipe, NULL, &maze))
        cr_assert_fail("%s", task->error.message.detail);
    return maze;
}

Maze random_tiles(Task *task, Random *random, Rule rule, uint32_t goal_count)
{
    Maze maze = {.goals = task_alloc(task, goal_count, sizeof(Cell)), .goal_count = goal_count};
    uint32_t width = 1 + random_below(random, 14), height = 1 + random_below(random, 14);
    uint32_t density = random_below(random, 55);
    grid_create(task, &maze.grid, (Layout){&shape_tiles, .width = width, .height = height});
    for (Cell cell = 0; cell < maze.grid.size; cell++)
        maze.grid.inside[cell] = random_below(random, 100) >= density;
    for (uint32_t i = 0; i <= goal_count; i++) {
        Cell cell = random_below(random, maze.grid.size);
        maze.grid.inside[cell] = 1;
        if (i < goal_count)
            maze.goals[i] = cell;
        else
            maze.start = cell;
    }
    tiles_connect(task, &maze.grid, rule);
    return maze;
}

bool reference_can_move(const Maze *maze, Point from, Point to)
{
    const Grid *grid = &maze->grid;
    if (!grid_is_inside(grid, from) || !grid_is_inside(grid, to))
        return false;
    if (grid_can(grid, GRID_HAS_THIN_WALLS)) {
        int direction = grid_direction(grid, from, to);
        return direction >= 0 && grid->open[grid_cell(grid, from)] & BIT(direction);
    }
    int across = abs(from.x - to.x), down = abs(from.y - to.y);
    if (across != 1 || down != 1)
        return across + down == 1;
    bool one = grid_is_inside(grid, (Point){from.x, to.y}),
         other = grid_is_inside(grid, (Point){to.x, from.y});
    Corners corners = maze->grid.rule.corners;
    return maze->grid.rule.diagonals &&
           (corners == CORNERS_SQUEEZE || (corners == CORNERS_CUT ? one || other : one && other));
}

double *reference_costs(Task *task, const Maze *maze, Cell origin, double diagonal_cost)
{
    const Grid *grid = &maze->grid;
    double *costs = task_alloc(task, grid->size, sizeof(double));
    for (Cell cell = 0; cell < grid->size; cell++)
        costs[cell] = cell == origin ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (Cell turn = 0; turn < 2 * grid->size; turn++) {
            Cell cell = turn < grid->size ? turn : 2 * grid->size - 1 - turn;
            Point from = grid_point(grid, cell);
            for (unsigned direction = 0; costs[cell] < INFINITY && direction < grid_turns(grid);
                 direction++) {
                Point to = grid_beyond(grid, from, direction);
                double cost =
                    costs[cell] +
                    (!grid_can(grid, GRID_HAS_THIN_WALLS) && direction > NORTH ? diagonal_cost : 1);
                if (reference_can_move(maze, from, to) &&
                    cost < costs[grid_cell(grid, to)] - 1e-9) {
                    costs[grid_cell(grid, to)] = cost;
                    changed = true;
                }
            }
        }
    }
    return costs;
}

bool is_spanning_tree(Task *task, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    Point *found = task_alloc(task, grid->size, sizeof(Point));
    bool *seen = task_zalloc(task, grid->size, sizeof(bool));
    size_t count = 1, passage_ends = 0;
    found[0] = grid_point(grid, maze->start);
    seen[maze->start] = true;
    for (size_t i = 0; i < count; i++) {
        FOR_EACH_DIRECTION (direction, grid->open[grid_cell(grid, found[i])]) {
            Point next = grid_beyond(grid, found[i], direction);
            if (!reference_can_move(maze, next, found[i]))
                return false;
            passage_ends++;
            if (!seen[grid_cell(grid, next)])
                found[count++] = next;
            seen[grid_cell(grid, next)] = true;
        }
    }
    return count == grid->count && passage_ends == 2 * (count - 1);
}
