/*
 * The moves that generators share. `four_way` is a constant in each compiled copy of a generator:
 * true selects shortcuts for grid_is_four_way, which give the same result as the general code.
 */
#pragma once

#include "generate/generator.h"

/*
 * A copy of what the inner loops read. It lives in a local variable, since a store to a cell's
 * byte could otherwise alias any of it and force a reload.
 */
typedef struct {
    Grid grid;
    Random random;
    Trace *trace;
} Carver;

static inline Carver carver_of(const Carving *carving)
{
    return (Carver){*carving->grid, carving->random, carving->trace};
}

SPECIALIZED Cell carver_neighbor(const Carver *carver, Cell cell, unsigned direction, bool four_way)
{
    return four_way ? cell + carver->grid.offsets[direction]
                    : grid_neighbor(&carver->grid, cell, direction);
}

SPECIALIZED unsigned carver_back(const Carver *carver, Cell cell, unsigned direction, bool four_way)
{
    return four_way ? direction ^ 3 : grid_back(&carver->grid, cell, direction);
}

/* Opens a passage, and returns the cell beyond it. */
SPECIALIZED Cell carver_link(Carver *carver, Cell cell, unsigned direction, bool four_way)
{
    Cell next = carver_neighbor(carver, cell, direction, four_way);
    unsigned back = carver_back(carver, cell, direction, four_way);
    carver->grid.open[cell] |= BIT(direction);
    carver->grid.open[next] |= BIT(back);
    trace_wall(carver->trace, EVENT_OPEN, cell, next);
    return next;
}

/* For each set of the four directions, its members spread evenly over twelve places. */
extern const uint8_t carver_twelfths[16][16];

/* One draw picks one of a set of directions. */
SPECIALIZED unsigned carver_pick(unsigned set, uint64_t draw, bool four_way)
{
    /* Twelve suits sets of any size up to four, so scaling the draw need not wait for the set. */
    if (four_way)
        return carver_twelfths[set][random_high(draw, 12)];
    return bits_nth(set, random_high(draw, bits_count(set)));
}

/* Without a branch, for a condition that is a coin toss. */
static inline uint32_t either(bool condition, uint32_t yes, uint32_t no)
{
    return no ^ ((yes ^ no) & -(uint32_t)condition);
}

/* The bytes of sixteen cells, which every processor's vectors hold. */
typedef uint8_t Sixteen __attribute__((vector_size(16), aligned(1), may_alias));

/* A cell's bit for one of the four directions, from the byte of the cell that way; or sixteen. */
#define MIRRORED(beyond, direction) (((beyond) >> ((direction) ^ 3) & 1) << (direction))

/* For a generator that works in rows, before each. */
static inline bool carver_interrupted_at_row(const Carving *carving, size_t y)
{
    size_t width = carving->grid->width;
    return task_interrupted_within(carving->task, y * width, width);
}

/*
 * Ends a generator that works in rows and has set only each cell's north and west bits: adds the
 * other side of each passage, and traces them in reading order.
 */
bool carver_finish_rows(Carving *carving);
