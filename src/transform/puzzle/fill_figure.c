/*
 * Two moves change the path, each round one square of four cells:
 *
 *     a   b      a - b        a   b      a - b
 *            ->  |   |            |  ->  |
 *     c - d      c   d        c - d      c   d
 *        a bend                  a flip
 *
 * Bends fill the figure but for single cells, and one of those can bar the way to a whole part.
 * Flips move them, so the two take turns.
 */
#include "transform/puzzle/fill_figure.h"

#include "base/buffer.h"

enum { TURNS = 32 };

/*
 * The next step to bend is among so many of the newest. With more, the path grows outwards in a
 * grain that shows; with this many it is as straight as the corridors round it.
 */
enum { NEWEST_STEPS = 6 };

/*
 * Leads a step of the path through the two free cells on one side of it, if they count for
 * enough in the figure. The three new steps are added to the list.
 */
static bool bend(const Grid *grid, const uint8_t *figure, Step step, unsigned side, unsigned enough,
                 Buffer *steps)
{
    Cell from = step_cell(step);
    unsigned along = step_back(step);
    if (!(grid->exits[from] & BIT(side)))
        return false;
    Cell first = grid_neighbor(grid, from, side), second = grid_neighbor(grid, first, along);
    if (grid->open[first] || grid->open[second] ||
        (unsigned)figure[first] + figure[second] < enough)
        return false;
    grid_unlink(grid, from, along);
    const Step made[] = {step_of(from, side), step_of(first, along),
                         step_of(second, grid->backs[side])};
    for (size_t i = 0; i < COUNT_OF(made); i++)
        grid_link(grid, step_cell(made[i]), step_back(made[i]));
    return buffer_append(steps, made, sizeof made);
}

static void bend_all(Task *task, const Grid *grid, const uint8_t *figure, unsigned enough,
                     Random *random)
{
    Buffer steps = {.task = task};
    for (Cell cell = 0; cell < grid->size; cell++)
        FOR_EACH_DIRECTION (direction, grid->open[cell] & (BIT(SOUTH) | BIT(EAST)))
            buffer_append(&steps, &(Step){step_of(cell, direction)}, sizeof(Step));
    for (size_t turn = 0; steps.size && task_ok(task) && !task_interrupted(task, turn); turn++) {
        Step *list = BUFFER_ITEMS(&steps, Step);
        uint32_t count = (uint32_t)BUFFER_COUNT(&steps, Step);
        uint64_t draw = random_next(random);
        uint32_t index = count - 1 - random_high(draw, MIN(count, NEWEST_STEPS));
        Step step = list[index];
        list[index] = list[count - 1];
        steps.size -= sizeof(Step);
        /* The two directions that are at right angles to the step, in either order. */
        unsigned side = step_back(step) ^ (1 + random_low(draw, 2));
        if (!bend(grid, figure, step, side, enough, &steps))
            bend(grid, figure, step, grid->backs[side], enough, &steps);
    }
    buffer_free(&steps);
}

/* Half of the corners that can be, unless the cell given up counts for more than the one gained. */
static void flip_corners(const Grid *grid, const uint8_t *figure, Random *random)
{
    for (Cell cell = 0; cell < grid->size; cell++) {
        unsigned upright = grid->open[cell] & (BIT(SOUTH) | BIT(NORTH));
        unsigned level = grid->open[cell] ^ upright;
        if (!upright || !level)
            continue;
        unsigned one = bits_first(upright), other = bits_first(level);
        Cell across = cell + grid->offsets[one] + grid->offsets[other];
        if (grid->open[across] || figure[across] < figure[cell] || random_below(random, 2))
            continue;
        grid_link(grid, grid_unlink(grid, cell, one), other);
        grid_link(grid, grid_unlink(grid, cell, other), one);
    }
}

bool fill_figure(Task *task, const Grid *grid, const uint8_t *figure, Random *random)
{
    for (int turn = 0; turn < TURNS && task_continue(task); turn++) {
        /* Once, a bend may take only one cell, to pass where two broad parts share a corner. */
        bend_all(task, grid, figure, turn == TURNS / 2 ? 1 : 2, random);
        flip_corners(grid, figure, random);
    }
    return task_ok(task);
}
