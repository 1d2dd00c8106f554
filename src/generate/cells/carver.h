/*
 * The steps that generators of passages share: finding a neighbour, opening a wall, picking a
 * direction.
 *
 * A generator's body is written once, as a SPECIALIZED function with a `four_way` argument, and
 * compiled twice. The copy with `four_way` true serves grids for which grid_is_four_way holds, and
 * takes shortcuts. Both copies make the same maze, and the tests compare them.
 */
#pragma once

#include "generate/generator.h"

/*
 * A copy of what the inner loops read, to be kept in a local variable. Through a pointer, the
 * compiler would have to reload it after every store to a cell, since a byte may alias anything.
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

/*
 * Indexed by a set of the four directions and a roll from 0 to 11, it gives a member of the set.
 * Twelve divides by 1, 2, 3 and 4, so in every set the members are equally likely.
 */
extern const uint8_t carver_pick_table[16][16];

/* One draw picks one of a set of directions. */
SPECIALIZED unsigned carver_pick(unsigned set, uint64_t draw, bool four_way)
{
    /* The same pick, but the roll can be worked out before the set is known. */
    if (four_way)
        return carver_pick_table[set][random_high(draw, 12)];
    return bits_nth(set, random_high(draw, bits_count(set)));
}

/* `condition ? yes : no` without a branch, for a condition too random to predict. */
static inline uint32_t either(bool condition, uint32_t yes, uint32_t no)
{
    return no ^ ((yes ^ no) & -(uint32_t)condition);
}

/* The bytes of sixteen cells: a vector of the size that every processor has. */
typedef uint8_t ByteVector __attribute__((vector_size(16), aligned(1), may_alias));

/*
 * A cell's bit for `direction`, set if its neighbour that way, whose byte is `beyond`, is open
 * towards it. Works on a byte or on a ByteVector.
 */
#define MIRRORED(beyond, direction) (((beyond) >> ((direction) ^ 3) & 1) << (direction))

/* Whether to stop. A generator that works in rows asks before each. */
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
