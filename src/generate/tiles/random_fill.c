/*
 * Each tile within the border is a wall with a chance of `density` percent, so there may be no
 * path. If one is needed, grids are drawn until one has it.
 */
#include "generate/cells/carver.h"
#include "grid/tiles.h"
#include "solve/solver.h"
#include "transform/endpoints.h"

enum { DENSITY, SOLVABLE };

static bool scatter(Carving *carving)
{
    Grid grid = *carving->grid;
    Random random = carving->random;
    unsigned density = carving->options[DENSITY];
    for (size_t y = 1; y + 1 < grid.height && !carver_interrupted_at_row(carving, y); y++)
        for (size_t x = 1; x + 1 < grid.width; x++)
            grid.inside[y * grid.width + x] = random_below(&random, 100) >= density;
    carving->random = random;
    return task_continue(carving->task);
}

/* Ends that are fixed become floor, and the others are placed on what floor there is. */
static bool settle_ends(const TransformContext *context)
{
    Maze *maze = context->maze;
    Grid *grid = &maze->grid;
    endpoints_forget_farthest(context->transforms, maze);
    if (maze->start != NO_CELL)
        grid->inside[maze->start] = 1;
    if (maze->goals[0] != NO_CELL)
        grid->inside[maze->goals[0]] = 1;
    if (!memchr(grid->inside, 1, grid->size))
        grid->inside[grid->width + 1] = 1;
    return tiles_connect(context->task, grid, grid->rule) && endpoints_place_farthest(context);
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    bool needs_path = carving->needs_path || carving->options[SOLVABLE];
    uint32_t most_draws = CLAMP((1U << 26) / grid->size, 16, 1000);
    bool accepted = false;
    for (uint32_t draw = 0; draw < most_draws && !accepted; draw++) {
        if (!scatter(carving) || !settle_ends(carving->context))
            return false;
        accepted = !needs_path || solve_has_path(task, carving->context->maze);
    }
    if (!accepted)
        return task_fail_with(
            task, FACTS(ERROR_UNSOLVABLE, .parameter = "density", .reason = "too_dense"),
            "None of %u grids at density=%u had a path. Lower the density.", most_draws,
            carving->options[DENSITY]);
    for (Cell cell = 0; carving->trace && cell < grid->size; cell++)
        if (grid->inside[cell])
            trace_wall(carving->trace, EVENT_OPEN, cell, cell);
    return task_ok(task);
}

const Generator generator_random_fill = {
    .name = "random-fill",
    .summary = HELP("Scattered wall tiles rather than corridors; there may be no path."),
    .carve = generate,
    .needs = GRID_HAS_FULL_ROWS,
    .tiles = &(const TileTraits){.border = 1, .rule.diagonals = true},
    .options =
        {
            [DENSITY] = {"density", OPTION_PERCENT, 50,
                         HELP("The percent of tiles that are wall, in random-fill; about that many "
                              "in a cave.")},
            [SOLVABLE] = {"solvable", OPTION_BOOLEAN, false,
                          HELP("For random-fill: draw again until there is a path.")},
        },
};
