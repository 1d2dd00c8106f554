#include "generate/cells/carver.h"

/* Rows of carver_pick_table, for sets of one to four directions. */
#define ONE(a)                                                                                     \
    {                                                                                              \
        a, a, a, a, a, a, a, a, a, a, a, a                                                         \
    }
#define TWO(a, b)                                                                                  \
    {                                                                                              \
        a, a, a, a, a, a, b, b, b, b, b, b                                                         \
    }
#define THREE(a, b, c)                                                                             \
    {                                                                                              \
        a, a, a, a, b, b, b, b, c, c, c, c                                                         \
    }
#define FOUR(a, b, c, d)                                                                           \
    {                                                                                              \
        a, a, a, b, b, b, c, c, c, d, d, d                                                         \
    }

const uint8_t carver_pick_table[16][16] = {
    {0},       ONE(0),         ONE(1),         TWO(0, 1),        ONE(2),    TWO(0, 2),
    TWO(1, 2), THREE(0, 1, 2), ONE(3),         TWO(0, 3),        TWO(1, 3), THREE(0, 1, 3),
    TWO(2, 3), THREE(0, 2, 3), THREE(1, 2, 3), FOUR(0, 1, 2, 3),
};

#define EAST_AND_SOUTH(east, south) (MIRRORED(east, EAST) | MIRRORED(south, SOUTH))

bool carver_finish_rows(Carving *carving)
{
    uint8_t *open = carving->grid->open;
    Cell width = carving->grid->width;
    Cell size = carving->grid->size;
    Cell cell = 0;
    for (; cell + width + sizeof(ByteVector) <= size; cell += sizeof(ByteVector))
        *(ByteVector *)(open + cell) |=
            EAST_AND_SOUTH(*(ByteVector *)(open + cell + 1), *(ByteVector *)(open + cell + width));
    for (; cell + 1 < size; cell++)
        open[cell] |=
            (uint8_t)EAST_AND_SOUTH(open[cell + 1], cell + width < size ? open[cell + width] : 0);

    for (cell = 0; carving->trace && cell < size; cell++) {
        if (open[cell] & BIT(WEST))
            trace_wall(carving->trace, EVENT_OPEN, cell - 1, cell);
        if (open[cell] & BIT(NORTH))
            trace_wall(carving->trace, EVENT_OPEN, cell - width, cell);
    }
    return task_ok(carving->task);
}
