/*
 * A carved maze is changed one swap at a time (tree.h), and stays perfect throughout:
 *
 *   hidden_figure.c   with a figure, rebuilds the maze so that its solution fills that
 *   spread.c          without one, lengthens the solution until it comes near every cell
 *   anneal.c          then makes traps, guided by score.c
 *
 * This runs after weaving, so that it knows the tunnels and can keep them. It runs before braiding,
 * and before an inner room is opened, since those make loops.
 */
#include "transform/puzzle/mislead.h"

#include "transform/endpoints.h"
#include "transform/puzzle/anneal.h"
#include "transform/puzzle/hidden_figure.h"
#include "transform/puzzle/spread.h"
#include "transform/room.h"

/* About how long it takes to try a swap, and to make and solve one cell of a plain maze. */
enum { NANOS_A_SWAP = 400, NANOS_A_PLAIN_CELL = 20 };

uint64_t mislead_slowdown(const Transforms *transforms, uint64_t cells)
{
    return transforms->misleads ? (uint64_t)anneal_rounds(cells) * NANOS_A_SWAP / NANOS_A_PLAIN_CELL
                                : 1;
}

/*
 * The ends that the maze is built for. One in the room stands outside its door. One that is to be
 * the farthest is so for now, and is chosen again in the finished maze.
 */
static bool find_ends(const TransformContext *context, Maze *ends)
{
    const Maze *maze = context->maze;
    *ends = *maze;
    if (!maze_set_goal(context->task, ends, maze->goals[0]))
        return false;
    Cell *both[] = {&ends->start, ends->goals};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        if (*both[i] != NO_CELL && !maze->grid.inside[*both[i]] && !room_doorstep(context, both[i]))
            return false;
    return endpoints_place_farthest(
        &(TransformContext){context->task, &(Transforms){0}, .maze = ends});
}

static Scorer scorer_for(const TransformContext *context, const Maze *ends, const Tree *tree,
                         const uint8_t *figure)
{
    const Grid *grid = &ends->grid;
    Scorer scorer = {tree,
                     figure,
                     task_alloc(context->task, grid->size, sizeof(Point)),
                     grid_point(grid, ends->start),
                     grid_point(grid, ends->goals[0]),
                     score_weights(grid, figure, context->transforms->difficulty)};
    for (Cell cell = 0; scorer.points && cell < grid->size; cell++)
        scorer.points[cell] = grid_point(grid, cell);
    return scorer;
}

static bool rebuild(const TransformContext *context, const Maze *ends)
{
    Task *task = context->task;
    const Grid *grid = &ends->grid;
    Random random = random_stream(context->seed, STREAM_PUZZLE);
    uint8_t *figure = NULL;
    Tree tree;
    if ((context->maze->figure && !hidden_figure_lay(task, ends, &random, &figure)) ||
        !tree_create(task, grid, ends->start, ends->goals[0], &tree))
        return false;
    Scorer scorer = scorer_for(context, ends, &tree, figure);
    if (!task_ok(task) || (!figure && !spread_solution(task, &tree, &random)) ||
        !anneal(task, &scorer, &random))
        return false;
    if (figure)
        hidden_figure_check(task, context->maze->figure, &tree);
    task_free(task, scorer.points);
    task_free(task, figure);
    tree_free(task, &tree);
    return task_ok(task);
}

/* Most swaps are undone by later ones, so a trace shows only what changed in the end. */
static void trace_changes(const Grid *grid, const uint8_t *before, Trace *trace)
{
    for (Cell cell = 0; cell < grid->size; cell++) {
        FOR_EACH_DIRECTION (direction, grid->open[cell] ^ before[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (next > cell)
                trace_wall(trace, before[cell] & BIT(direction) ? EVENT_CLOSE : EVENT_OPEN, cell,
                           next);
        }
    }
}

bool mislead(const TransformContext *context)
{
    Task *task = context->task;
    const Grid *grid = &context->maze->grid;
    if (!context->transforms->misleads)
        return true;
    Nanos time = NANOS_A_SWAP * (Nanos)grid->count * anneal_rounds(grid->count);
    Maze ends;
    Grid carved;
    if (!task_expect_work(task, time) || !find_ends(context, &ends))
        return false;
    if (ends.start == ends.goals[0])
        return !context->maze->figure ||
               task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "reveal",
                             "The start is the goal, so there is no solution to draw the figure.");
    if ((context->trace && !grid_copy(task, grid, &carved)) || !rebuild(context, &ends))
        return false;
    if (context->trace)
        trace_changes(grid, carved.open, context->trace);
    return task_ok(task);
}
