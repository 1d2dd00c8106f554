#include "transform/puzzle/score.h"

#include "analyze/traps.h"
#include "transform/puzzle/fill_figure.h"

/* A branch is followed no deeper, so its score holds when a swap takes cells from far within it. */
enum { DEEPEST = 24 };
_Static_assert((int)DEEPEST < (int)LONGEST_CLIMB, "see list_cuts");

/* A wrong way of this many cells is a real choice, and a longer one is no more so. */
enum { REAL_CHOICE = 3 };

/* Of a cell of the solution. Only a thin part of a figure is worth leaving the figure for. */
static const int32_t figure_bonuses[] = {
    [FIGURE_NONE] = -600, [FIGURE_BROAD] = 600, [FIGURE_THIN] = 1200};

Weights score_weights(const Grid *grid, const uint8_t *figure, unsigned difficulty)
{
    int32_t percent = (int32_t)difficulty, bits = 32 - __builtin_clz(grid->count);
    int64_t cells = grid->count;
    Weights weights = {
        .length = 150,
        .fork = 50 - 40 * percent / 100,
        .side_fork = 28 * percent / 100,
        .straight = 40 * percent / 100,
        .full_depth = bits + 3,
    };
    /* The 3 makes even the smallest maze wind. */
    weights.targets[TOTAL_LENGTH] = weights.length * (3 + cells * (52 - percent / 5) / 100);
    if (figure) {
        /* Forks break up the wall along its edge, and dead ends round it would give it away. */
        weights = (Weights){.fork = 50, .dead_end = 150, .full_depth = weights.full_depth};
        for (Cell cell = 0; cell < grid->size; cell++)
            cells -= figure[cell] != FIGURE_NONE;
    }
    /* This rises ever faster, since the first traps come cheaply and the last do not. */
    for (size_t total = 0; total < TOTAL_LENGTH; total++)
        weights.targets[total] = cells * percent * (percent + 50) / 260;
    return weights;
}

/* The cells on the longest way into a branch, of which `cell` is number `depth`. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the limit that it counts to. */
static int32_t follow(const Scorer *scorer, Cell cell, int32_t depth, int32_t *bonus)
{
    const Grid *grid = scorer->tree->grid;
    const uint8_t *back = scorer->tree->back;
    unsigned onward = grid->open[cell] ^ back[cell];
    for (; depth < DEEPEST && bits_count(onward) == 1; depth++) {
        cell = grid_neighbor(grid, cell, bits_first(onward));
        onward = grid->open[cell] ^ back[cell];
    }
    int32_t deepest = depth, second = depth;
    FOR_EACH_DIRECTION (direction, depth < DEEPEST ? onward : 0) {
        int32_t reached = follow(scorer, grid_neighbor(grid, cell, direction), depth + 1, bonus);
        second = MAX(second, MIN(deepest, reached));
        deepest = MAX(deepest, reached);
    }
    /* If only the solution had forks, they would give it away. */
    if (second > depth)
        *bonus += scorer->weights.side_fork * (1 + MIN(second - depth, REAL_CHOICE));
    return deepest;
}

/* Someone at a fork, with the bits of the passages that they came by and should take. */
typedef struct {
    Cell cell;
    unsigned came_by, right_way;
    Point aim;
} Visit;

static int64_t distance(const Scorer *scorer, Point a, Point b)
{
    return (int64_t)grid_distance_squared(scorer->tree->grid, a, b);
}

/* With no passage, the point is the cell's own. */
static Point point_beyond(const Scorer *scorer, Cell cell, unsigned passage)
{
    if (passage)
        cell = grid_neighbor(scorer->tree->grid, cell, bits_first(passage));
    return scorer->points[cell];
}

/* Adds to the totals of the walker who heads for the aim, and of the one who goes straight on. */
static void add_trap_costs(const Scorer *scorer, Visit visit, Point trap, int32_t worth,
                           int32_t totals[2])
{
    if (!visit.right_way)
        return;
    Point here = scorer->points[visit.cell];
    Point before = point_beyond(scorer, visit.cell, visit.came_by);
    Point right = point_beyond(scorer, visit.cell, visit.right_way);
    totals[0] +=
        worth * trap_chance(distance(scorer, trap, visit.aim), distance(scorer, right, visit.aim));
    /* By the parallelogram law, this grows with the distance from the place straight ahead. */
    totals[1] +=
        worth * trap_chance(2 * distance(scorer, trap, here) - distance(scorer, trap, before),
                            2 * distance(scorer, right, here) - distance(scorer, right, before));
}

static bool goes_straight(const Grid *grid, Cell cell)
{
    unsigned first = bits_first(grid->open[cell]);
    return grid->open[cell] == (BIT(first) | BIT(grid_back(grid, cell, first)));
}

Score score_cell(const Scorer *scorer, Cell cell)
{
    const Tree *tree = scorer->tree;
    const Weights *weights = &scorer->weights;
    Score score = {.totals[TOTAL_LENGTH] = weights->length};
    unsigned back = tree->back[cell], ahead = tree_ahead(tree, cell);
    int32_t deepest = 1;
    FOR_EACH_DIRECTION (direction, tree->grid->open[cell] ^ tree->route[cell]) {
        Cell first = grid_neighbor(tree->grid, cell, direction);
        int32_t depth = follow(scorer, first, 1, &score.bonus);
        deepest = MAX(deepest, depth);
        if (depth < TRAP_DEPTH)
            continue;
        /* The first cells count most, so that there are many long traps and no few huge ones. */
        int32_t worth = 3 * depth + MIN(depth, weights->full_depth) - 4;
        add_trap_costs(scorer, (Visit){cell, back, ahead, scorer->goal}, scorer->points[first],
                       worth, score.totals + TOTAL_FROM_START);
        add_trap_costs(scorer, (Visit){cell, ahead, back, scorer->start}, scorer->points[first],
                       worth, score.totals + TOTAL_FROM_GOAL);
    }
    score.bonus += weights->fork * (MIN(deepest, REAL_CHOICE) - 1);
    score.bonus -= goes_straight(tree->grid, cell) ? weights->straight : 0;
    if (scorer->figure)
        score.bonus += figure_bonuses[scorer->figure[cell]];
    return score;
}
