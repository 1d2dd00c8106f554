/*
 * The sidewinder algorithm: the top row is one corridor. Every other row is cut at random into runs
 * of cells, and each run opens to the north from one of its cells.
 *
 * Every cell begins open to the west, so the work is for each run and not for each cell.
 */
#include "generate/cells/carver.h"

static inline void close_run(uint8_t *row, uint32_t first, uint32_t last, Random *random)
{
    row[first] = 0;
    row[first + random_below(random, last - first + 1)] |= BIT(NORTH);
}

static void carve_row(uint8_t *row, uint32_t width, Random *stream)
{
    Random random = *stream;
    uint32_t first = 0;
    /* One draw tosses the coins of 64 cells; a set bit ends a run. The last cell needs no coin. */
    for (uint32_t block = 0; block < width - 1; block += 64) {
        uint64_t ends = random_next(&random);
        if (width - 1 - block < 64)
            ends &= (UINT64_C(1) << (width - 1 - block)) - 1;
        for (; ends; ends &= ends - 1) {
            uint32_t last = block + (uint32_t)__builtin_ctzll(ends);
            close_run(row, first, last, &random);
            first = last + 1;
        }
    }
    close_run(row, first, width - 1, &random);
    *stream = random;
}

static bool generate(Carving *carving)
{
    const Grid *grid = carving->grid;
    memset(grid->open + 1, BIT(WEST), grid->size - 1);
    for (size_t y = 1; y < grid->height; y++) {
        if (carver_interrupted_at_row(carving, y))
            return false;
        carve_row(grid->open + y * grid->width, grid->width, &carving->random);
    }
    return carver_finish_rows(carving);
}

const Generator generator_sidewinder = {
    .name = "sidewinder",
    .summary = HELP("One corridor along the top; easy to solve from the bottom up."),
    .carve = generate,
    .entropy_per_corner = 1.35,
    .needs = GRID_HAS_FULL_ROWS,
};
