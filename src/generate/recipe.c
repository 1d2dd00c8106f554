/*
 * Making a maze from a recipe:
 *
 *   1. lay_out         creates the grid, applies the mask, sets the inner room aside, adds
 *                      stairs, and places the ends that do not depend on the walls
 *   2. the generator   carves passages, or digs tiles
 *   3. run_passes      changes the carved maze: weave, mislead, braid and so on
 *   4. locks are placed, a mesh's walls are curved, and a chunk's gates are added
 *
 * With a difficulty, unless it is a puzzle, steps 2 and 3 are first run on a copy for each
 * candidate, to choose the seed.
 */
#include "generate/recipe.h"

#include "generate/chunk.h"
#include "generate/difficulty.h"
#include "grid/organic/organic.h"
#include "grid/tiles.h"
#include "transform/braid.h"
#include "transform/curve_walls.h"
#include "transform/endpoints.h"
#include "transform/force_descent.h"
#include "transform/locks/place_locks.h"
#include "transform/puzzle/mislead.h"
#include "transform/room.h"
#include "transform/stairs.h"
#include "transform/unicursal.h"
#include "transform/weave.h"

/* A maze that is laid out and has its fixed ends, but no passages. */
typedef struct {
    const Recipe *recipe;
    Transforms transforms;
    Maze maze;
    InnerRoom room;
} BlankMaze;

Layout recipe_layout(const Recipe *recipe)
{
    const TileTraits *tiles = recipe->generator->tiles;
    Layout layout = recipe->layout;
    if (tiles) {
        layout.shape = &shape_tiles;
        layout.width += 2 * (uint64_t)tiles->border;
        layout.height += 2 * (uint64_t)tiles->border;
    }
    return layout;
}

Layout recipe_carved_layout(const Recipe *recipe)
{
    Layout layout = recipe->transforms.unicursal ? unicursal_half(recipe->layout) : recipe->layout;
    layout.masked |= recipe->transforms.room > 0;
    layout.woven = false;
    return layout;
}

uint64_t recipe_work(const Recipe *recipe)
{
    uint64_t size = layout_size(recipe_layout(recipe));
    return organic_work(recipe->layout) +
           size * (recipe->ranked ? difficulty_candidates((uint32_t)size)
                                  : mislead_slowdown(&recipe->transforms, size));
}

static const Mask *mask_of(const Recipe *recipe)
{
    return recipe->layout.masked ? &recipe->mask : NULL;
}

/* A labyrinth's ends are cells of the whole grid, not of the half-size one that is carved. */
static bool place_ends_of_labyrinth(Task *task, BlankMaze *blank)
{
    const Recipe *recipe = blank->recipe;
    Grid half = blank->maze.grid;
    Place *ends[] = {&blank->transforms.start, &blank->transforms.goal};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends[i]->kind == PLACE_DEFAULT)
            ends[i]->kind = PLACE_FARTHEST;
    bool placed = unicursal_lay_out(task, &half, recipe->layout, &blank->maze.grid) &&
                  endpoints_place_fixed(task, &blank->transforms, recipe->seed, mask_of(recipe),
                                        &blank->maze);
    blank->maze.grid = half;
    return placed;
}

/* For a generator of tiles: makes floor of all within the outer wall and the mask, in one piece. */
static bool allow_floor(Task *task, const Recipe *recipe, Grid *grid)
{
    Grid cells = {0};
    grid->rule = recipe->rule;
    if (mask_of(recipe) &&
        (!grid_create(task, &cells, recipe->layout) || !mask_apply(task, mask_of(recipe), &cells)))
        return false;
    for (size_t y = 1; y + 1 < grid->height && grid->width > 2; y++) {
        size_t first = y * grid->width + 1;
        if (cells.inside)
            memcpy(grid->inside + first, cells.inside + first, grid->width - 2);
        else
            memset(grid->inside + first, 1, grid->width - 2);
        grid->count += grid->width - 2;
    }
    if (cells.inside && !tiles_keep_largest_piece(task, grid))
        return false;
    return grid->count >= 2 || recipe->generator->tiles->border ||
           task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "size",
                         "A %s of %u by %u has no room within its outer wall. Make it larger.",
                         recipe->generator->name, grid->width, grid->height);
}

static bool paint_figure(Task *task, BlankMaze *blank)
{
    Grid painted;
    if (!grid_copy(task, &blank->maze.grid, &painted) ||
        !mask_paint_figure(task, &blank->recipe->mask, &painted))
        return false;
    blank->maze.figure = painted.inside;
    blank->maze.reveals = true;
    return true;
}

static bool create_cells(Task *task, const Recipe *recipe, Grid *grid)
{
    const Mask *mask = mask_of(recipe);
    if (layout_can(recipe->layout, GRID_HAS_MESH))
        return organic_create(task, grid, recipe->layout, mask, recipe->seed);
    return grid_create(task, grid, recipe_carved_layout(recipe)) &&
           (!mask || mask_apply(task, mask, grid));
}

static bool lay_out(Task *task, const Recipe *recipe, BlankMaze *blank)
{
    const TileTraits *tiles = recipe->generator->tiles;
    const Transforms *transforms = &recipe->transforms;
    Grid *grid = &blank->maze.grid;
    *blank = (BlankMaze){recipe, *transforms};
    if (tiles)
        return grid_create(task, grid, recipe_layout(recipe)) && allow_floor(task, recipe, grid) &&
               endpoints_place_fixed(task, transforms, recipe->seed, NULL, &blank->maze);
    if (!create_cells(task, recipe, grid))
        return false;
    if (transforms->unicursal)
        return place_ends_of_labyrinth(task, blank);
    return (!transforms->reveals || paint_figure(task, blank)) &&
           endpoints_place_fixed(task, transforms, recipe->seed, mask_of(recipe), &blank->maze) &&
           (!transforms->room || room_set_aside(task, grid, transforms->room, &blank->room)) &&
           stairs_place(task, grid, recipe->seed);
}

static bool fail_carving(Task *task, const Generator *generator)
{
    if (generator->is_random_walk && task_recover(task, ERROR_TIMEOUT))
        return task_fail_with(
            task,
            FACTS(ERROR_TIMEOUT, .parameter = "algorithm", .reason = "random_walk_too_slow",
                  .value = generator->name),
            "The work ran out of time: %s is a random walk, which is slow on a large or "
            "narrow grid. Try algorithm=kruskal, which makes similar mazes at any size.",
            generator->name);
    return false;
}

/*
 * Each pass does nothing unless the recipe asks for it. Their order is part of the promise that a
 * seed keeps its maze.
 */
static bool run_passes(const TransformContext *context)
{
    return unicursal_split(context) && force_descent(context) && weave(context) &&
           mislead(context) && braid(context) && room_open(context) &&
           endpoints_place_farthest(context);
}

static bool carve_and_transform(Task *task, const BlankMaze *blank, uint64_t seed, Trace *trace,
                                Maze *maze)
{
    const Recipe *recipe = blank->recipe;
    TransformContext context = {task, &blank->transforms, seed,       trace,
                                maze, recipe->layout,     blank->room};
    Carving carving = {
        .task = task,
        .grid = &maze->grid,
        .random = random_stream(seed, STREAM_CARVE),
        .trace = trace,
        .options = recipe->options,
        .context = &context,
        .needs_path = recipe->ranked,
    };
    if (!recipe->generator->carve(&carving))
        return fail_carving(task, recipe->generator);
    return run_passes(&context);
}

static bool make_candidate(Task *task, const void *data, uint64_t seed, Maze *maze)
{
    const BlankMaze *blank = data;
    *maze = blank->maze;
    return grid_copy(task, &blank->maze.grid, &maze->grid) &&
           maze_set_goal(task, maze, blank->maze.goals[0]) &&
           carve_and_transform(task, blank, seed, NULL, maze);
}

bool recipe_make(Task *task, const Recipe *recipe, Trace *trace, Maze *maze)
{
    BlankMaze blank;
    uint64_t seed = recipe->is_chunk ? chunk_seed(recipe->seed, recipe->chunk_x, recipe->chunk_y)
                                     : recipe->seed;
    uint32_t size = (uint32_t)layout_size(recipe_layout(recipe));
    if (!lay_out(task, recipe, &blank) ||
        (recipe->ranked && !difficulty_choose(task, recipe->transforms.difficulty, size,
                                              make_candidate, &blank, &seed)))
        return false;
    *maze = blank.maze;
    /* Locks and gates come last, and play no part in ranking candidates. */
    return carve_and_transform(task, &blank, seed, trace, maze) &&
           locks_place(task, maze, recipe->transforms.locks, trace) &&
           curve_walls(task, &maze->grid) &&
           (!recipe->is_chunk ||
            chunk_attach(task, recipe->seed, recipe->chunk_x, recipe->chunk_y, maze));
}

bool recipe_check(Task *task, const Recipe *recipe)
{
    BlankMaze blank;
    return lay_out(task, recipe, &blank);
}
