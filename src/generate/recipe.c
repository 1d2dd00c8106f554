#include "generate/recipe.h"

#include "generate/difficulty.h"
#include "transform/endpoints.h"
#include "transform/passes.h"

/* A maze that is laid out, and can be given its walls any number of times. */
typedef struct {
    Task *task;
    const Recipe *recipe;
    Trace *trace;
    Maze *maze;
} Site;

Layout recipe_layout(const Recipe *recipe)
{
    const TileWork *tiles = recipe->generator->tiles;
    Layout layout = recipe->layout;
    if (tiles) {
        layout.shape = &shape_tiles;
        layout.width += 2 * (uint64_t)tiles->border;
        layout.height += 2 * (uint64_t)tiles->border;
    }
    return layout;
}

static bool lay_out(Task *task, const Recipe *recipe, Maze *maze)
{
    *maze = (Maze){0};
    if (!grid_create(task, &maze->grid, recipe_layout(recipe)))
        return false;
    if (recipe->generator->tiles) {
        maze->grid.rule = recipe->rule;
        recipe->generator->tiles->prepare(&maze->grid);
    }
    return (!recipe->mask || mask_apply(task, recipe->mask, &maze->grid)) &&
           endpoints_place_fixed(task, &recipe->finish, recipe->seed, recipe->mask, maze);
}

static bool fail_carving(Task *task, const Generator *generator)
{
    if (generator->wanders && task_recover(task, ERROR_TIMEOUT))
        return task_fail_for(
            task, ERROR_TIMEOUT, "algorithm",
            "The work ran out of time: %s is a random walk, which is slow on a large or "
            "narrow grid. Try algorithm=kruskal, which makes similar mazes at any size.",
            generator->name);
    return false;
}

static bool carve_and_finish(const void *context, uint64_t seed)
{
    const Site *site = context;
    const Recipe *recipe = site->recipe;
    Maze *maze = site->maze;
    Finishing finishing = {site->task, &recipe->finish, seed, site->trace, maze};
    Carving carving = {
        .task = site->task,
        .grid = &maze->grid,
        .random = random_stream(seed, STREAM_CARVE),
        .trace = site->trace,
        .options = recipe->options,
        .finishing = &finishing,
        .needs_path = recipe->ranked,
    };
    memset(maze->grid.open, 0, maze->grid.size);
    endpoints_forget_farthest(&recipe->finish, maze);
    if (!recipe->generator->carve(&carving))
        return fail_carving(site->task, recipe->generator);
    return passes_run(&finishing);
}

bool recipe_make(Task *task, const Recipe *recipe, Trace *trace, Maze *maze)
{
    Site untraced = {task, recipe, NULL, maze}, traced = {task, recipe, trace, maze};
    uint64_t seed = recipe->seed;
    return lay_out(task, recipe, maze) &&
           (!recipe->ranked || difficulty_choose(task, recipe->difficulty, carve_and_finish,
                                                 &untraced, maze, &seed)) &&
           carve_and_finish(&traced, seed);
}
