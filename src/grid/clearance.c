/*
 * A tile is clear if no wall lies within the radius. Looking at a disc about each tile would take
 * time in proportion to the radius squared; this takes the same time for any radius.
 *
 * It sweeps down the rows, keeping for each column the distance up to its nearest wall. That wall
 * rules out a run of the current row, centred on the column: the chord of a circle about the wall.
 * A second sweep, upwards, does the same for the walls below.
 */
#include "grid/clearance.h"

#include "grid/tiles.h"

/*
 * For each distance up or down to a wall: how many tiles of a row it rules out on either side,
 * counting its own column. The last entry, for walls beyond the radius, is 0.
 */
static uint16_t *reaches_of(Task *task, double radius)
{
    uint32_t whole = (uint32_t)radius, across = whole;
    uint16_t *reaches = task_zalloc(task, whole + 2, sizeof *reaches);
    for (uint32_t down = 0; reaches && down <= whole; down++) {
        while (across * across + down * down > radius * radius)
            across--;
        reaches[down] = (uint16_t)(across + 1);
    }
    return reaches;
}

static void rule_out(const uint16_t *distances, const uint16_t *reaches, size_t width,
                     uint8_t *clear)
{
    int rightwards = 0, leftwards = 0;
    for (size_t x = 0, mirrored = width - 1; x < width; x++, mirrored--) {
        rightwards = MAX(rightwards - 1, reaches[distances[x]]);
        leftwards = MAX(leftwards - 1, reaches[distances[mirrored]]);
        clear[x] &= rightwards == 0;
        clear[mirrored] &= leftwards == 0;
    }
}

bool clearance_apply(Task *task, Maze *maze)
{
    Grid *grid = &maze->grid;
    if (maze->radius < 1)
        return true;
    size_t width = grid->width;
    uint16_t far = (uint16_t)(maze->radius + 1);
    uint16_t *reaches = reaches_of(task, maze->radius);
    uint16_t *distances = task_alloc(task, width, sizeof *distances);
    maze->clear = task_alloc(task, grid->size, 1);
    if (!reaches || !distances || !maze->clear)
        return false;
    memset(maze->clear, 1, grid->size);
    /* Down the grid for the walls above, and then up it for those below. */
    for (size_t i = 0; i < 2 * (size_t)grid->height; i++) {
        size_t first = (i < grid->height ? i : 2 * (size_t)grid->height - 1 - i) * width;
        for (size_t x = 0; x < width; x++) {
            int distance = i % grid->height ? MIN(distances[x] + 1, far) : far;
            distances[x] = (uint16_t)(distance * grid->inside[first + x]);
        }
        rule_out(distances, reaches, width, maze->clear + first);
        if (task_interrupted_within(task, first, width))
            return false;
    }
    /* No wall is beside a clear tile, so no corner is in the way of a diagonal between two. */
    Grid cleared = *grid;
    cleared.inside = maze->clear;
    return tiles_connect(task, &cleared, (Rule){grid->rule.diagonals, CORNERS_SQUEEZE});
}
