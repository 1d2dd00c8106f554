/*
 * The growing tree algorithm: keep a list of active cells, pick the newest (`bias` percent of the
 * time) or a random one, and carve from it into an unvisited neighbour, which joins the list. A
 * cell that has no such neighbour leaves the list.
 *
 * Deleting from the middle of an array is slow, and moving the last cell into the gap would lose
 * track of which is newest. So a cell that leaves is replaced by a hole, NO_CELL, and the holes are
 * removed together once they are an eighth of the list.
 */
#include "generate/cells/lanes_avx2.h"
#include "generate/cells/visited_set.h"

enum { BIAS };

typedef struct {
    Cell *cells;
    size_t length, holes;
} Active;

/* Moves the cells that are not holes down to `out`, and returns their end. */
static Cell *keep_cells(Cell *out, const Cell *from, const Cell *end)
{
#pragma GCC unroll 4
    for (; from < end; from++) {
        Cell cell = *from;
        *out = cell;
        out += cell != NO_CELL;
    }
    return out;
}

#if HAS_AVX2
AVX2 static Cell *keep_cells_avx2(Cell *out, const Cell *from, const Cell *end)
{
    for (; end - from >= 8; from += 8) {
        __m256i cells = _mm256_loadu_si256((const void *)from);
        out = lanes_compress_store(out, cells, lanes_top_bits(~cells));
    }
    return keep_cells(out, from, end);
}
#endif

static size_t remove_holes(const Task *task UNUSED, Cell *cells, size_t length)
{
#if HAS_AVX2
    if (avx2_is_usable(task))
        return (size_t)(keep_cells_avx2(cells, cells, cells + length) - cells);
#endif
    return (size_t)(keep_cells(cells, cells, cells + length) - cells);
}

static inline void limit_holes(const Task *task, Active *active)
{
    /* A cell with somewhere to go is always left, so the list cannot run out. */
    while (RARELY(active->cells[active->length - 1] == NO_CELL)) {
        active->length--;
        active->holes--;
    }
    if (RARELY(active->holes > active->length / 8)) {
        active->length = remove_holes(task, active->cells, active->length);
        active->holes = 0;
    }
}

/* As random_high, but a length that is not narrowed first saves a few percent. */
static inline Cell *random_entry(const Active *active, uint64_t draw)
{
    return active->cells + ((draw >> 32) * active->length >> 32);
}

/* Picks until a cell has somewhere to go. Those that have nowhere leave. */
SPECIALIZED Cell pick(const Task *task, Active *active, VisitedSet *visited, uint64_t newest_below)
{
    for (;; limit_holes(task, active)) {
        uint64_t draw = visited_draw(visited);
        if ((uint32_t)draw < newest_below) {
            Cell newest = active->cells[active->length - 1];
            if (visited->unvisited[newest])
                return newest;
            active->length--;
            continue;
        }
        Cell *entry = random_entry(active, draw);
        while (RARELY(*entry == NO_CELL))
            entry = random_entry(active, visited_draw(visited));
        if (visited->unvisited[*entry])
            return *entry;
        *entry = NO_CELL;
        active->holes++;
    }
}

SPECIALIZED void carve(const Carving *carving, VisitedSet visited, Active active, bool four_way)
{
    /* The low half of a draw is below this exactly when random_low(draw, 100) < bias. */
    uint64_t newest_below = (((uint64_t)carving->options[BIAS] << 32) + 99) / 100;
    visited_visit(&visited, active.cells[0], four_way);
    while (visited_has_more(&visited, carving->task)) {
        Cell cell = pick(carving->task, &active, &visited, newest_below);
        active.cells[active.length++] =
            visited_advance(&visited, cell, visited_draw(&visited), four_way);
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    VisitedSet visited;
    Cell first = grid_random_cell(carving->grid, &carving->random, NO_CELL);
    Active active = {task_alloc(task, carving->grid->count, sizeof(Cell)), 1, 0};
    if (!active.cells || !visited_create(carving, &visited))
        return false;
    active.cells[0] = first;
    if (grid_is_four_way(carving->grid))
        carve(carving, visited, active, true);
    else
        carve(carving, visited, active, false);
    task_free(task, active.cells);
    return visited_finish(carving, &visited);
}

const Generator generator_growing_tree = {
    .name = "growing-tree",
    .summary = HELP("Anything from short branches (bias=0) to winding corridors (bias=100)."),
    .carve = generate,
    .options =
        {[BIAS] = {"bias", OPTION_PERCENT, 50,
                   HELP("For growing-tree: the percent of picks that take the newest cell.")}},
};
