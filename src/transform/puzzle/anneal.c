/*
 * A swap is kept if it makes the score no worse, and now and then if it does, so that the search
 * does not stick. Each TOLERANCE that is lost halves the chance. Lowering that as the search goes
 * on made no better puzzles, so it is constant.
 */
#include "transform/puzzle/anneal.h"

enum { TOLERANCE = 30 };

/* A total that is d from its target costs d * d / (SLACK * cells) of bonus. */
enum { SLACK = 60 };

typedef struct {
    const Scorer *scorer;
    Score *scores;              /* of each cell on the solution */
    int64_t shortfalls[TOTALS]; /* each total's target, less the total */
} Annealer;

/* A small maze has few traps and each one matters, so it gets more. */
uint32_t anneal_rounds(uint64_t cells)
{
    return 24 + (uint32_t)MIN(16000 / cells, 100);
}

static void add(Score *sum, Score score, int32_t sign)
{
    for (size_t total = 0; total < TOTALS; total++)
        sum->totals[total] += sign * score.totals[total];
    sum->bonus += sign * score.bonus;
}

static void keep(Annealer *annealer, Score change)
{
    for (size_t total = 0; total < TOTALS; total++)
        annealer->shortfalls[total] -= change.totals[total];
}

static bool is_acceptable(const Annealer *annealer, Score change, int32_t tolerance)
{
    int64_t gain =
        (int64_t)(change.bonus + tolerance) * SLACK * annealer->scorer->tree->grid->count;
    for (size_t total = 0; total < TOTALS; total++)
        gain += change.totals[total] * (2 * annealer->shortfalls[total] - change.totals[total]);
    return gain >= 0;
}

static int32_t count_dead_ends(const Grid *grid, const Cell cells[4])
{
    int32_t count = 0;
    for (size_t i = 0; i < 4; i++)
        count += bits_count(grid->open[cells[i]]) == 1;
    return count;
}

static void try_swap(Annealer *annealer, Swap swap, int32_t tolerance)
{
    const Tree *tree = annealer->scorer->tree;
    Cell cells[MOST_AFFECTED];
    Score scores[MOST_AFFECTED], change = {0};
    size_t count = tree_affected(tree, swap, cells);
    for (size_t i = 0; i < count; i++)
        add(&change, annealer->scores[cells[i]], -1);
    const Cell touched[] = {swap.cell, grid_neighbor(tree->grid, swap.cell, swap.direction),
                            swap.cut, tree_parent(tree, swap.cut)};
    int32_t dead_ends = count_dead_ends(tree->grid, touched);
    Swap undo = tree_swap(tree, swap);
    dead_ends -= count_dead_ends(tree->grid, touched);
    change.bonus += dead_ends * annealer->scorer->weights.dead_end;
    count = tree_affected(tree, swap, cells);
    for (size_t i = 0; i < count; i++) {
        scores[i] = score_cell(annealer->scorer, cells[i]);
        add(&change, scores[i], 1);
    }
    if (!is_acceptable(annealer, change, tolerance)) {
        tree_swap(tree, undo);
        return;
    }
    for (size_t i = 0; i < count; i++)
        annealer->scores[cells[i]] = scores[i];
    keep(annealer, change);
}

static bool run_round(Task *task, Annealer *annealer, Random *random)
{
    const Tree *tree = annealer->scorer->tree;
    for (Cell cell = 0; cell < tree->grid->size && !task_interrupted(task, cell); cell++) {
        if (!tree->grid->inside[cell])
            continue;
        uint64_t draw = random_next(random);
        int32_t tolerance = TOLERANCE * __builtin_ctz((uint32_t)draw | 1U << 31);
        Swap swap;
        if (tree_draw_swap(tree, cell, random_high(draw, 5) < 2, random, &swap))
            try_swap(annealer, swap, tolerance);
    }
    return task_continue(task);
}

bool anneal(Task *task, const Scorer *scorer, Random *random)
{
    const Grid *grid = scorer->tree->grid;
    Annealer annealer = {scorer, task_alloc(task, grid->size, sizeof(Score))};
    if (!annealer.scores)
        return false;
    memcpy(annealer.shortfalls, scorer->weights.targets, sizeof annealer.shortfalls);
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++) {
        if (!scorer->tree->route[cell])
            continue;
        annealer.scores[cell] = score_cell(scorer, cell);
        keep(&annealer, annealer.scores[cell]);
    }
    uint32_t rounds = anneal_rounds(grid->count);
    while (rounds > 0 && task_ok(task) && run_round(task, &annealer, random))
        rounds--;
    task_free(task, annealer.scores);
    return task_ok(task);
}
