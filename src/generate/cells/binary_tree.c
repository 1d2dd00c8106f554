/*
 * The binary tree algorithm: each cell opens to the north or to the west, at the toss of a coin.
 * One draw tosses the coins of 64 cells.
 */
#include "generate/cells/carver.h"

static bool generate(Carving *carving)
{
    uint8_t *open = carving->grid->open;
    Cell width = carving->grid->width;
    Cell size = carving->grid->size;
    for (Cell block = 0; block < size; block += 64) {
        if (task_interrupted_within(carving->task, block, 64))
            return false;
        uint64_t coins = random_next(&carving->random);
        for (Cell cell = block; cell < MIN(block + 64, size); cell++, coins >>= 1)
            open[cell] = (uint8_t)(BIT(WEST) + (coins & 1) * (BIT(NORTH) - BIT(WEST)));
    }
    /* The top row and the left column have no choice. */
    memset(open, BIT(WEST), width);
    for (Cell cell = width; cell < size; cell += width)
        open[cell] = BIT(NORTH);
    open[0] = 0;
    return carver_finish_rows(carving);
}

const Generator generator_binary_tree = {
    .name = "binary-tree",
    .summary =
        HELP("The simplest: corridors along the top and the left, and a strong diagonal grain."),
    .carve = generate,
    .entropy_per_corner = 1,
    .needs = GRID_HAS_FULL_ROWS,
};
