/*
 * One row at a time: join some neighbours that are not yet connected, and carry each connected set
 * down into the next row through at least one of its cells.
 *
 * Each set is a ring of its columns, in order. Sets cannot cross, so two neighbours are in the
 * same set exactly when one follows the other in a ring, and no set is ever relabelled.
 *
 * The coins would defeat the branch predictor. So the same links are written whichever way a coin
 * falls, and only their values differ; a load then never waits on a coin to learn what it overlaps.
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
 * Merges the sets of `x` and `x + 1`, if that is wanted and they differ. `link` is that of `x`,
 * which stays out of memory until `settle`.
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

/* Leaves `x` in its set or takes it out, and returns whether it goes on into the next row. */
static inline bool settle(Link *ring, uint32_t x, Link link, bool leaves)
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
        row[width + x] = (uint8_t)(settle(ring, x, link, coins & 2) << NORTH);
    }
}

static void carve_last_row(Link *ring, uint8_t *row, uint32_t width)
{
    for (uint32_t x = 0; x + 1 < width; x++) {
        Link link = ring[x];
        row[x + 1] |= (uint8_t)(join(ring, x, &link, true) << WEST);
        settle(ring, x, link, false);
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
    .summary = "Made a row at a time, with a texture close to Kruskal's.",
    .carve = generate,
    .entropy_per_corner = 1.5,
    .needs = GRID_HAS_FULL_ROWS,
};
