/*
 * Each tunnel closes a loop, so another passage has to go. The cells are joined into sets again,
 * crossings first and then the carved passages in a shuffled order, and a passage within one set
 * is walled up.
 */
#include "transform/weave.h"

#include "base/disjoint_sets.h"
#include "grid/crossings.h"

/*
 * Each cell has one of these lots. Those below the first late one all go together, in reading
 * order, which is quick and closes only short loops. Each late lot then has a turn of its own.
 */
enum { LOTS = 64, FIRST_LATE_LOT = 48 };

/* Chance defeats the branch predictor, so cells are listed without branches, this many at once. */
enum { BATCH = 256 };

enum { PASSAGES_AHEAD = 24 };

typedef struct {
    Task *task;
    Grid grid;
    Trace *trace;
    Random random;
    Cell *parents;
} Loom;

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

/* Refuses a crossing that would close a loop with those before it. */
static void try_crossing(const Loom *loom, Cell cell)
{
    const Grid *grid = &loom->grid;
    Cell *parents = loom->parents;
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
    /* Those are settled, and stay out of the rejoining until open_crossings. */
    toggle_over(grid, cell, over);
    crossings_add(grid, cell, under_along(under));
}

static inline bool is_straight(const Grid *grid, Cell cell)
{
    unsigned open = grid->open[cell];
    bool has_stairs = grid->exits[cell] >= BIT(NORTH + 1);
    return ((open == (BIT(NORTH) | BIT(SOUTH))) | (open == (BIT(EAST) | BIT(WEST)))) & !has_stairs;
}

static void place_crossings(Loom loom, unsigned percent)
{
    for (Cell cell = 0; cell < loom.grid.size; cell++)
        loom.parents[cell] = cell;
    for (Cell first = 0; first < loom.grid.size && !task_interrupted(loom.task, first + BATCH - 1);
         first += BATCH) {
        Cell chosen[BATCH];
        size_t straight = 0, count = 0;
        for (Cell cell = first; cell < MIN(first + BATCH, loom.grid.size); cell++) {
            chosen[straight] = cell;
            straight += is_straight(&loom.grid, cell);
        }
        for (size_t i = 0; i < straight; i++) {
            chosen[count] = chosen[i];
            count += random_high(random_at(loom.random, chosen[i]), 100) < percent;
        }
        for (size_t i = 0; i < count; i++)
            if (crossings_can_add(&loom.grid, chosen[i]))
                try_crossing(&loom, chosen[i]);
    }
}

/* A passage, from the cell that it leaves to the south, to the east or upstairs. */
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
 * Walls up those that would close a loop, and spoils the list. No passage that was carved is a
 * tunnel, so only a wrapped edge keeps the offsets from serving.
 */
static void rejoin(Loom loom, Passage *passages, const Passage *end)
{
    const Grid *grid = &loom.grid;
    size_t needless = 0;
    for (const Passage *passage = passages; passage < end; passage++) {
        /* A late turn's passages are too far apart to share lines of the cache. */
        if (end - passage > PASSAGES_AHEAD) {
            Cell coming = step_cell(passage[PASSAGES_AHEAD]);
            __builtin_prefetch(loom.parents + coming);
            __builtin_prefetch(loom.parents + MIN(coming + grid->width, grid->size));
        }
        Cell cell = step_cell(*passage);
        unsigned direction = step_back(*passage);
        Cell next =
            grid->wrap ? grid_neighbor(grid, cell, direction) : cell + grid->offsets[direction];
        Cell a = set_root(loom.parents, cell), b = set_root(loom.parents, next);
        unite(loom.parents, a, b);
        passages[needless] = *passage;
        needless += a == b;
    }
    for (size_t i = 0; i < needless; i++) {
        Cell cell = step_cell(passages[i]);
        trace_wall(loom.trace, EVENT_CLOSE, cell, grid_unlink(grid, cell, step_back(passages[i])));
    }
}

static bool rejoin_in_turns(Loom loom)
{
    enum { TURNS = 1 + LOTS - FIRST_LATE_LOT };
    Buffer turns[TURNS];
    for (size_t turn = 0; turn < TURNS; turn++)
        turns[turn] = (Buffer){.task = loom.task};
    for (Cell first = 0; first < loom.grid.size; first += BATCH) {
        Cell end = MIN(first + BATCH, loom.grid.size);
        Passage *ends[TURNS];
        for (size_t turn = 0; turn < TURNS; turn++)
            ends[turn] = (Passage *)(void *)buffer_reserve(
                &turns[turn], (3 * (size_t)(end - first) + 3) * sizeof(Passage));
        if (!task_ok(loom.task) || task_interrupted(loom.task, first + BATCH - 1))
            return false;
        for (Cell cell = first; cell < end; cell++) {
            uint32_t lot = random_low(random_at(loom.random, cell), LOTS);
            Passage **own = &ends[MAX(lot + 1, FIRST_LATE_LOT) - FIRST_LATE_LOT];
            *own = list_passages(&loom.grid, cell, *own);
        }
        rejoin(loom, BUFFER_ITEMS(&turns[0], Passage), ends[0]);
        for (size_t turn = 1; turn < TURNS; turn++)
            buffer_commit(&turns[turn], (char *)ends[turn]);
    }
    for (size_t turn = 0; turn < TURNS && task_continue(loom.task); turn++) {
        Passage *passages = BUFFER_ITEMS(&turns[turn], Passage);
        rejoin(loom, passages, passages + BUFFER_COUNT(&turns[turn], Passage));
        buffer_free(&turns[turn]);
    }
    return task_ok(loom.task);
}

static void open_crossings(Loom loom)
{
    const Grid *grid = &loom.grid;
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
            trace_wall(loom.trace, EVENT_OPEN, mouth, grid_link(grid, mouth, under));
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
    Loom loom = {task, *grid, context->trace, random_stream(context->seed, STREAM_WEAVE),
                 task_alloc(task, grid->size, sizeof(Cell))};
    if (!loom.parents)
        return false;
    place_crossings(loom, context->transforms->weave);
    if (!task_ok(task) || !rejoin_in_turns(loom))
        return false;
    open_crossings(loom);
    task_free(task, loom.parents);
    return task_ok(task);
}
