#include "generate/recipe.h"

#include "analyze/effort.h"
#include "generate/braid.h"
#include "generate/places.h"
#include "grid/tiles.h"
#include "solve/solver.h"

#define MAX_CANDIDATES 64U

uint32_t recipe_candidates(uint32_t grid_size)
{
    return CLAMP((1U << 20) / grid_size, 5, MAX_CANDIDATES);
}

uint64_t recipe_batch_seed(uint64_t seed, uint64_t index)
{
    return random_at(random_stream(seed, STREAM_BATCH), index) % SHORT_SEED_BOUND;
}

static bool makes_tiles(const Recipe *recipe)
{
    return recipe->generator->traits & GENERATOR_MAKES_TILES;
}

/* The grid before any generator runs. On tiles, all within the border is floor. */
static bool lay_out(Task *task, const Recipe *recipe, Grid *grid)
{
    const Shape *shape = makes_tiles(recipe) ? &shape_tiles : recipe->shape;
    if (!grid_create(task, grid, shape, recipe->width, recipe->height))
        return false;
    for (size_t y = 1; makes_tiles(recipe) && y + 1 < grid->height; y++) {
        memset(grid->inside + y * grid->width + 1, 1, grid->width - 2);
        grid->count += grid->width - 2;
    }
    return !recipe->mask || mask_apply(task, recipe->mask, grid);
}

static bool draw_cells(Carving *carving, const Recipe *recipe, uint64_t seed, Maze *maze)
{
    Task *task = carving->task;
    memset(maze->grid.open, 0, maze->grid.size);
    if (recipe->generator->carve(carving))
        return braid(task, &maze->grid, seed, recipe->braid, carving->trace) &&
               places_choose_farthest(task, recipe, maze);

    if (recipe->generator->traits & GENERATOR_WANDERS && task_recover(task, ERROR_TIMEOUT)) {
        task_fail_for(task, ERROR_TIMEOUT, "algorithm",
                      "The work ran out of time: %s is a random walk, which is slow on a large or "
                      "narrow grid. Try algorithm=kruskal, which makes similar mazes at any size.",
                      recipe->generator->name);
    }
    return false;
}

static bool draw_tiles_once(Carving *carving, const Recipe *recipe, Maze *maze)
{
    if (!recipe->generator->carve(carving))
        return false;
    if (recipe->start.kind != PLACE_FARTHEST)
        maze->grid.inside[maze->start] = 1;
    if (recipe->goal.kind != PLACE_FARTHEST)
        maze->grid.inside[maze->goals[0]] = 1;
    if (!memchr(maze->grid.inside, 1, maze->grid.size))
        maze->grid.inside[maze->grid.width + 1] = 1;
    return tiles_connect(carving->task, &maze->grid, maze->rule) &&
           places_choose_farthest(carving->task, recipe, maze);
}

static bool draw_tiles(Carving *carving, const Recipe *recipe, Maze *maze)
{
    Task *task = carving->task;
    uint32_t most_draws = CLAMP((1U << 26) / maze->grid.size, 16, 1000);
    bool accepted = false;
    for (uint32_t draw = 0; draw < most_draws && !accepted; draw++) {
        if (!draw_tiles_once(carving, recipe, maze))
            return false;
        accepted = !(recipe->solvable || recipe->ranked) || solve_has_path(task, maze);
    }
    if (!accepted)
        return task_fail_for(task, ERROR_UNSOLVABLE, "density",
                             "None of %u grids at density=%u had a path. Lower the density.",
                             most_draws, recipe->density);
    for (Cell cell = 0; carving->trace && cell < maze->grid.size; cell++)
        if (maze->grid.inside[cell])
            trace_wall(carving->trace, EVENT_OPEN, cell, cell);
    return task_ok(task);
}

static bool draw(Task *task, const Recipe *recipe, uint64_t seed, Trace *trace, Maze *maze)
{
    Carving carving = {task,  &maze->grid,  random_stream(seed, STREAM_CARVE),
                       trace, recipe->bias, recipe->density};
    return makes_tiles(recipe) ? draw_tiles(&carving, recipe, maze)
                               : draw_cells(&carving, recipe, seed, maze);
}

/* Draws every candidate, and gives the seed of the one at the rank that was asked for. */
static bool choose_candidate(Task *task, const Recipe *recipe, Maze *maze, uint64_t *seed)
{
    Random seeds = random_stream(recipe->seed, STREAM_CANDIDATES);
    uint32_t count = recipe_candidates(maze->grid.size);
    uint64_t ranking[MAX_CANDIDATES] = {0}; /* effort, then index, in rising order */
    for (uint32_t index = 0; index < count; index++) {
        uint64_t effort = 0;
        if (!task_continue(task) || !draw(task, recipe, random_at(seeds, index), NULL, maze) ||
            !effort_measure(task, maze, &effort))
            return false;
        uint64_t entry = effort * MAX_CANDIDATES + index;
        uint32_t place = index;
        for (; place > 0 && ranking[place - 1] > entry; place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = entry;
    }
    uint32_t rank = (recipe->difficulty * (count - 1) + 50) / 100;
    *seed = random_at(seeds, ranking[rank] % MAX_CANDIDATES);
    return true;
}

bool recipe_make(Task *task, const Recipe *recipe, Trace *trace, Maze *maze)
{
    *maze = (Maze){.rule = makes_tiles(recipe) ? recipe->rule : (Rule){0}};
    uint64_t seed = recipe->seed;
    return lay_out(task, recipe, &maze->grid) && places_choose_fixed(task, recipe, maze) &&
           (!recipe->ranked || choose_candidate(task, recipe, maze, &seed)) &&
           draw(task, recipe, seed, trace, maze);
}
