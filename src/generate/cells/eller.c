/*
 * Eller's algorithm, one row at a time: join some neighbours that are not yet connected, and carry
 * each connected set down into the next row through at least one of its cells. The last row joins
 * all that are still apart.
 *
 * The textbook labels each cell with its set, and relabels on every merge. Here a set is a circular
 * linked list of its columns, from left to right. Passages cannot cross, so two neighbours are in
 * the same set exactly when one follows the other in its list, and a merge is a splice.
 *
 * The coin tosses would defeat the branch predictor. So the same links are written whichever way a
 * coin falls, and only the values written differ.
 */
#include "generate/cells/carver.h"

typedef struct {
    uint32_t previous, next;
} Link;

static inline void chain(Link *ring, uint32_t first, uint32_t second)
{
    ring[first].next = second;
    ring[second].previous = first;
}

/*
 * Merges the sets of `x` and `x + 1`, if that is wanted and they differ, and returns whether it
 * did. `link` is a copy of ring[x], which keep_or_remove writes back.
 */
static inline bool join(Link *ring, uint32_t x, Link *link, bool wanted)
{
    uint32_t before = ring[x + 1].previous;
    bool joins = wanted & (link->next != x + 1);
    chain(ring, before, either(joins, link->next, x + 1));
    link->previous = either(joins & (link->next == x), before, link->previous);
    link->next = either(joins, x + 1, link->next);
    return joins;
}

/*
 * Keeps `x` in its set, or if it `leaves` makes it a set of its own. Returns whether it opens into
 * the next row, which it does if it stays, or if it was the only member.
 */
static inline bool keep_or_remove(Link *ring, uint32_t x, Link link, bool leaves)
{
    chain(ring, link.previous, either(leaves, link.next, x));
    chain(ring, x, either(leaves, x, link.next));
    return !leaves | (link.next == x);
}

static void carve_row(Link *ring, uint8_t *row, uint32_t width, Random *random)
{
    uint64_t coins = 0;
    for (uint32_t x = 0; x < width; x++, coins >>= 2) {
        if (x % 32 == 0)
            coins = random_next(random);
        Link link = ring[x];
        if (x + 1 < width)
            row[x + 1] |= (uint8_t)(join(ring, x, &link, coins & 1) << WEST);
        row[width + x] = (uint8_t)(keep_or_remove(ring, x, link, coins & 2) << NORTH);
    }
}

static void carve_last_row(Link *ring, uint8_t *row, uint32_t width)
{
    for (uint32_t x = 0; x + 1 < width; x++) {
        Link link = ring[x];
        row[x + 1] |= (uint8_t)(join(ring, x, &link, true) << WEST);
        keep_or_remove(ring, x, link, false);
    }
}

static bool generate(Carving *carving)
{
    const Grid *grid = carving->grid;
    uint32_t width = grid->width;
    Link *ring = task_alloc(carving->task, width, sizeof(Link));
    if (!ring)
        return false;
    for (uint32_t x = 0; x < width; x++)
        chain(ring, x, x);

    uint8_t *row = grid->open;
    for (uint32_t y = 0; y + 1 < grid->height; y++, row += width) {
        if (carver_interrupted_at_row(carving, y))
            return false;
        carve_row(ring, row, width, &carving->random);
    }
    carve_last_row(ring, row, width);
    task_free(carving->task, ring);
    return carver_finish_rows(carving);
}

const Generator generator_eller = {
    .name = "eller",
    .summary = HELP("Made a row at a time, with a texture close to Kruskal's."),
    .carve = generate,
    .entropy_per_corner = 1.5,
    .needs = GRID_HAS_FULL_ROWS,
};
