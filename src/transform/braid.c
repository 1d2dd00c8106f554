#include "transform/braid.h"

#include "base/random.h"

bool braid(const TransformContext *context)
{
    Task *task = context->task;
    Grid *grid = &context->maze->grid;
    Trace *trace = context->trace;
    unsigned percent = context->transforms->braid;
    if (percent == 0 || !grid_can(grid, GRID_HAS_THIN_WALLS))
        return true;
    /* Each cell decides from the maze as it was, so no choice depends on the rate. */
    uint8_t *before = task_alloc(task, grid->size, 1);
    if (!before)
        return false;
    memcpy(before, grid->open, grid->size);

    Random random = random_stream(context->seed, STREAM_BRAID);
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++) {
        unsigned walls = grid->exits[cell] ^ before[cell];
        if (bits_count(before[cell]) != 1 || !walls)
            continue;
        uint64_t draw = random_at(random, cell);
        unsigned direction = bits_nth(walls, random_low(draw, bits_count(walls)));
        if (random_high(draw, 100) < percent && !(grid->open[cell] & BIT(direction))) {
            trace_wall(trace, EVENT_OPEN, cell, grid_link(grid, cell, direction));
            note_loop(context, (MazeLoop){cell, direction});
        }
    }
    task_free(task, before);
    return task_ok(task);
}
