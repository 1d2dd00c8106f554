/*
 * One row at a time: join some neighbours that are not yet connected, and carry each connected set
 * down into the next row through at least one of its cells.
 *
 * Each set is a ring of its columns, in order. Sets cannot cross, so two neighbours are in the
 * same set exactly when one follows the other in a ring, and no set is ever relabelled.
 */
#include "generate/carver.h"

typedef struct {
    uint32_t previous, next;
} Link;

static inline void join(Link *ring, uint32_t left, uint32_t right)
{
    uint32_t after_left = ring[left].next, before_right = ring[right].previous;
    ring[before_right].next = after_left;
    ring[after_left].previous = before_right;
    ring[left].next = right;
    ring[right].previous = left;
}

static inline void leave(Link *ring, uint32_t column)
{
    Link link = ring[column];
    ring[link.previous].next = link.next;
    ring[link.next].previous = link.previous;
    ring[column] = (Link){column, column};
}

/* `column` if the condition holds; else the spare link at index 0, where changes do no harm. */
static inline uint32_t column_if(bool condition, uint32_t column)
{
    return column & -(uint32_t)condition;
}

/* Columns count from 1. The coins would defeat the branch predictor, so nothing branches on them.
 */
static void carve_row(Link *ring, uint8_t *row, uint32_t width, Random *random)
{
    uint64_t coins = 0;
    for (uint32_t column = 1; column <= width; column++, coins >>= 2) {
        if (column % 32 == 1)
            coins = random_next(random);
        bool joins = (coins & 1) & (column < width) & (ring[column].next != column + 1);
        join(ring, column_if(joins, column), column_if(joins, column + 1));
        row[column] |= (uint8_t)(joins << WEST);

        bool ends = (coins >> 1 & 1) & (ring[column].next != column);
        leave(ring, column_if(ends, column));
        row[width + column - 1] = (uint8_t)(!ends << NORTH);
    }
}

bool carve_eller(Carving *carving)
{
    const Grid *grid = carving->grid;
    uint32_t width = grid->width;
    Link *ring = task_alloc(carving->task, width + 1, sizeof(Link));
    if (!ring)
        return false;
    for (uint32_t column = 0; column <= width; column++)
        ring[column] = (Link){column, column};

    uint8_t *row = grid->open;
    for (uint32_t y = 0; y + 1 < grid->height; y++, row += width)
        carve_row(ring, row, width, &carving->random);
    for (uint32_t column = 1; column < width; column++) {
        if (ring[column].next != column + 1) {
            join(ring, column, column + 1);
            row[column] |= BIT(WEST);
        }
    }
    task_free(carving->task, ring);
    return carver_finish_rows(carving);
}
