/*
 * Weaving is a pass over a finished maze, so that it works with every generator. A cell whose
 * passage runs straight through can become a crossing, with a tunnel under it that joins the cells
 * on its other two sides.
 *
 * In a tree each tunnel closes a loop, so for each some other passage has to go. Kruskal's
 * algorithm chooses those, with the cells as disjoint sets:
 *
 *   place_crossings    picks the crossings, and unites the cells that each joins, over and under
 *   rejoin_in_rounds   takes the carved passages in a partly shuffled order, and unites their
 *                      cells; a passage whose cells are in one set already is walled up
 *   open_crossings     opens the passages over and under each crossing
 */
#include "transform/weave.h"

#include "base/disjoint_sets.h"
#include "grid/crossings.h"

/*
 * A full shuffle would miss the cache on every passage. Instead each cell falls at random into a
 * bucket. The passages of all buckets below FIRST_LATE_BUCKET go in the first round, in reading
 * order, which is quick and meets only short loops. Each late bucket then has a round of its own.
 */
enum { BUCKETS = 64, FIRST_LATE_BUCKET = 48 };

/*
 * Random choices defeat the branch predictor, so cells are filtered without branches, in batches.
 */
enum { BATCH = 256 };

enum { PASSAGES_AHEAD = 24 };

typedef struct {
    Task *task;
    Grid grid;
    Trace *trace;
    Random random;
    Cell *parents;
} Weaver;

static inline void unite(Cell *parents, Cell a, Cell b)
{
    parents[MAX(a, b)] = MIN(a, b);
}

/* Closes the two passages that run straight through a cell, or opens them again. */
static inline void toggle_over(const Grid *grid, Cell cell, unsigned direction)
{
    uint8_t *open = grid->open, forth = BIT(direction), back = BIT(grid->backs[direction]);
    Cell stride = grid->offsets[direction];
    open[cell - stride] ^= forth;
    open[cell] ^= forth | back;
    open[cell + stride] ^= back;
}

/* Makes the cell a crossing, unless that would close a loop with the crossings before it. */
static void try_crossing(const Weaver *weaver, Cell cell)
{
    const Grid *grid = &weaver->grid;
    Cell *parents = weaver->parents;
    unsigned over = bits_first(grid->open[cell]), under = over == SOUTH ? EAST : SOUTH;
    Cell a = set_root(parents, cell + grid->offsets[over]),
         b = set_root(parents, cell - grid->offsets[over]);
    Cell c = set_root(parents, cell + grid->offsets[under]),
         d = set_root(parents, cell - grid->offsets[under]);
    if (a == b || c == d || (a == c && b == d) || (a == d && b == c))
        return;
    unite(parents, a, b);
    parents[cell] = MIN(a, b);
    unite(parents, set_root(parents, c), set_root(parents, d));
    /* The passages over it must stay, so they are hidden from rejoin until open_crossings. */
    toggle_over(grid, cell, over);
    crossings_add(grid, cell, under_along(under));
}

static inline bool is_straight(const Grid *grid, Cell cell)
{
    unsigned open = grid->open[cell];
    bool has_stairs = grid->exits[cell] >= BIT(NORTH + 1);
    return ((open == (BIT(NORTH) | BIT(SOUTH))) | (open == (BIT(EAST) | BIT(WEST)))) & !has_stairs;
}

static void place_crossings(Weaver weaver, unsigned percent)
{
    for (Cell cell = 0; cell < weaver.grid.size; cell++)
        weaver.parents[cell] = cell;
    for (Cell first = 0;
         first < weaver.grid.size && !task_interrupted(weaver.task, first + BATCH - 1);
         first += BATCH) {
        Cell chosen[BATCH];
        size_t straight = 0, count = 0;
        for (Cell cell = first; cell < MIN(first + BATCH, weaver.grid.size); cell++) {
            chosen[straight] = cell;
            straight += is_straight(&weaver.grid, cell);
        }
        for (size_t i = 0; i < straight; i++) {
            chosen[count] = chosen[i];
            count += random_high(random_at(weaver.random, chosen[i]), 100) < percent;
        }
        for (size_t i = 0; i < count; i++)
            if (crossings_can_add(&weaver.grid, chosen[i]))
                try_crossing(&weaver, chosen[i]);
    }
}

/* Packed as by step_of: a cell, and a direction that is south, east or upstairs. */
typedef uint32_t Passage;

/* Writes the cell's own passages, and returns their end. There must be room for three. */
static inline Passage *list_passages(const Grid *grid, Cell cell, Passage *end)
{
    const unsigned owned[] = {SOUTH, EAST, NORTH + 1 + UPSTAIRS};
    unsigned open = grid->open[cell];
#pragma GCC unroll 3
    for (size_t i = 0; i < COUNT_OF(owned); i++) {
        *end = step_of(cell, owned[i]);
        end += open >> owned[i] & 1;
    }
    return end;
}

/*
 * Unites the cells of each passage, and walls up those that would close a loop. Overwrites the
 * list. No carved passage is a tunnel, so the plain offsets give its far cell unless the grid
 * wraps.
 */
static void rejoin(Weaver weaver, Passage *passages, const Passage *end)
{
    const Grid *grid = &weaver.grid;
    size_t needless = 0;
    for (const Passage *passage = passages; passage < end; passage++) {
        /* A late round's passages lie too far apart to share cache lines. */
        if (end - passage > PASSAGES_AHEAD) {
            Cell coming = step_cell(passage[PASSAGES_AHEAD]);
            __builtin_prefetch(weaver.parents + coming);
            __builtin_prefetch(weaver.parents + MIN(coming + grid->width, grid->size));
        }
        Cell cell = step_cell(*passage);
        unsigned direction = step_back(*passage);
        Cell next =
            grid->wrap ? grid_neighbor(grid, cell, direction) : cell + grid->offsets[direction];
        Cell a = set_root(weaver.parents, cell), b = set_root(weaver.parents, next);
        unite(weaver.parents, a, b);
        passages[needless] = *passage;
        needless += a == b;
    }
    for (size_t i = 0; i < needless; i++) {
        Cell cell = step_cell(passages[i]);
        trace_wall(weaver.trace, EVENT_CLOSE, cell,
                   grid_unlink(grid, cell, step_back(passages[i])));
    }
}

static bool rejoin_in_rounds(Weaver weaver)
{
    enum { ROUNDS = 1 + BUCKETS - FIRST_LATE_BUCKET };
    Buffer rounds[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++)
        rounds[round] = (Buffer){.task = weaver.task};
    for (Cell first = 0; first < weaver.grid.size; first += BATCH) {
        Cell end = MIN(first + BATCH, weaver.grid.size);
        Passage *ends[ROUNDS];
        for (size_t round = 0; round < ROUNDS; round++)
            ends[round] = (Passage *)(void *)buffer_reserve(
                &rounds[round], (3 * (size_t)(end - first) + 3) * sizeof(Passage));
        if (!task_ok(weaver.task) || task_interrupted(weaver.task, first + BATCH - 1))
            return false;
        for (Cell cell = first; cell < end; cell++) {
            uint32_t bucket = random_low(random_at(weaver.random, cell), BUCKETS);
            Passage **own = &ends[MAX(bucket + 1, FIRST_LATE_BUCKET) - FIRST_LATE_BUCKET];
            *own = list_passages(&weaver.grid, cell, *own);
        }
        rejoin(weaver, BUFFER_ITEMS(&rounds[0], Passage), ends[0]);
        for (size_t round = 1; round < ROUNDS; round++)
            buffer_commit(&rounds[round], (char *)ends[round]);
    }
    for (size_t round = 0; round < ROUNDS && task_continue(weaver.task); round++) {
        Passage *passages = BUFFER_ITEMS(&rounds[round], Passage);
        rejoin(weaver, passages, passages + BUFFER_COUNT(&rounds[round], Passage));
        buffer_free(&rounds[round]);
    }
    return task_ok(weaver.task);
}

static void open_crossings(Weaver weaver)
{
    const Grid *grid = &weaver.grid;
    for (Cell first = 0; first < grid->size; first += BATCH) {
        Cell crossings[BATCH];
        size_t count = 0;
        for (Cell cell = first; cell < MIN(first + BATCH, grid->size); cell++) {
            crossings[count] = cell;
            count += grid->crossings[cell] != UNDER_NONE;
        }
        for (size_t i = 0; i < count; i++) {
            Cell cell = crossings[i];
            unsigned under = grid->crossings[cell] == UNDER_NORTH_SOUTH ? SOUTH : EAST,
                     over = SOUTH + EAST - under;
            Cell mouth = cell - grid->offsets[under];
            toggle_over(grid, cell, over);
            trace_wall(weaver.trace, EVENT_OPEN, mouth, grid_link(grid, mouth, under));
        }
    }
}

bool weave(const TransformContext *context)
{
    Task *task = context->task;
    Grid *grid = &context->maze->grid;
    if (!context->transforms->weave)
        return true;
    if (!crossings_allow(task, grid))
        return false;
    Weaver weaver = {task, *grid, context->trace, random_stream(context->seed, STREAM_WEAVE),
                     task_alloc(task, grid->size, sizeof(Cell))};
    if (!weaver.parents)
        return false;
    place_crossings(weaver, context->transforms->weave);
    if (!task_ok(task) || !rejoin_in_rounds(weaver))
        return false;
    open_crossings(weaver);
    task_free(task, weaver.parents);
    return task_ok(task);
}
