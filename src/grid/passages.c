#include "grid/passages.h"

/* The passages of a cell that the neighbour does not have too. */
static unsigned unmatched(const Grid *grid, Cell cell)
{
    const uint8_t *open = grid->open;
    unsigned faults = open[cell] & ~(unsigned)grid->exits[cell];
    FOR_EACH_DIRECTION (direction, open[cell] & grid->exits[cell]) {
        if (!(open[grid_neighbor(grid, cell, direction)] & BIT(grid_back(grid, cell, direction))))
            faults |= BIT(direction);
    }
    return faults;
}

/* Whether all passages match in a four-way grid, the usual case. Takes eight cells at a time. */
static bool four_ways_match(const Grid *grid)
{
    const uint8_t *open = grid->open;
    uint64_t faults = 0;
    size_t cell = 0;
    for (; cell + grid->width + sizeof faults <= grid->size; cell += sizeof faults) {
        uint64_t here = bits_of_eight(open + cell);
        faults |= here & ~bits_of_eight(grid->exits + cell);
        faults |= (here >> EAST ^ bits_of_eight(open + cell + 1) >> WEST) & EACH_BYTE;
        faults |= (here >> SOUTH ^ bits_of_eight(open + cell + grid->width) >> NORTH) & EACH_BYTE;
    }
    for (; cell < grid->size; cell++)
        faults |= unmatched(grid, (Cell)cell);
    return !faults;
}

bool passages_find_unmatched(const Grid *grid, Cell *cell, unsigned *direction)
{
    Grid local = *grid;
    if (grid_is_four_way(grid) && four_ways_match(&local))
        return false;
    for (Cell here = 0; here < local.size; here++) {
        unsigned faults = unmatched(&local, here);
        if (RARELY(faults)) {
            *cell = here;
            *direction = bits_first(faults);
            return true;
        }
    }
    return false;
}
