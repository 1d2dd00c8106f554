/*
 * Recursive division: divide a room across its longer side by a wall with one door, then do the
 * same to both halves, until every room is a corridor one cell wide.
 *
 * The textbook begins with an empty room and adds walls. Our grid begins with every wall standing,
 * so this opens what the textbook leaves open: the doors, and the final corridors. A trace still
 * shows walls being added.
 *
 * A room's random draw is indexed by where the room is, not by when its turn comes. Rooms can
 * therefore be divided in any order, and are taken a batch at a time so that the processor can
 * overlap them. Which way a room is divided is unpredictable, so the axis is an array index and
 * never a branch.
 */
#include "generate/cells/carver.h"
#include "generate/cells/division_avx2.h"

enum { ACROSS, DOWN };
enum { BATCH = 64 };

typedef struct {
    Cell corner; /* top left */
    uint32_t size[2];
} Room;

typedef struct {
    Cell first;
    uint32_t length, axis;
} Corridor;

/* The bit that joins a cell to the one before it on each axis. */
static const uint8_t way_back[2] = {[ACROSS] = BIT(WEST), [DOWN] = BIT(NORTH)};

static inline void open_corridor(uint8_t *open, const uint32_t steps[2], Corridor corridor)
{
    size_t step = steps[corridor.axis];
    uint8_t bit = way_back[corridor.axis], *first = open + corridor.first;
    /* Most are two or three cells long, and then opening the same cell twice spares a branch. */
    first[step] |= bit;
    first[(corridor.length - 1) * step] |= bit;
    for (size_t i = 2; i + 1 < corridor.length; i++)
        first[i * step] |= bit;
}

/* `beyond` is the line of cells on the far side of the wall. */
static void trace_new_wall(Trace *trace, const uint32_t steps[2], Corridor beyond, uint32_t door)
{
    for (uint32_t i = 0; i < beyond.length; i++) {
        Cell cell = beyond.first + i * steps[beyond.axis];
        if (i != door)
            trace_wall(trace, EVENT_CLOSE, cell - steps[!beyond.axis], cell);
    }
}

/*
 * Divides the `count` rooms that begin at `top`, the upper end of the stack. Halves that are still
 * rooms take their place, and corridors are opened. Returns the new end of the stack.
 */
SPECIALIZED Room *divide_batch(const Carving *carving, Room *top, size_t count, Trace *trace)
{
    const uint32_t steps[2] = {[ACROSS] = 1, [DOWN] = carving->grid->width};
    uint8_t *open = carving->grid->open;
    Random random = carving->random;
    Room batch[BATCH];
    Corridor corridors[2 * BATCH], *corridor = corridors;
    memcpy(batch, top, count * sizeof(Room));
    for (const Room *room = batch; room < batch + count; room++) {
        Cell last = room->corner + (room->size[DOWN] - 1) * steps[DOWN] + room->size[ACROSS] - 1;
        uint64_t draw = random_at(random, (uint64_t)room->corner << 32 | last);
        uint32_t axis = room->size[ACROSS] + (draw & 1) <= room->size[DOWN], other = axis ^ 1;
        uint32_t length = room->size[axis], breadth = room->size[other];
        uint32_t wall = 1 + random_high(draw, length - 1), door = random_low(draw, breadth);
        const Cell corners[2] = {room->corner + wall * steps[axis], room->corner};
        const uint32_t lengths[2] = {length - wall, wall};
        open[corners[0] + door * steps[other]] |= way_back[axis];
        if (trace)
            trace_new_wall(trace, steps, (Corridor){corners[0], breadth, other}, door);
#pragma GCC unroll 2
        for (size_t half = 0; half < 2; half++) {
            /* Without a branch: a half is written to both lists, and only one of them grows. */
            size_t narrow = lengths[half] == 1;
            *corridor = (Corridor){corners[half], breadth, other};
            corridor += narrow;
            top->corner = corners[half];
            top->size[axis] = lengths[half];
            top->size[other] = breadth;
            top += 1 - narrow;
        }
    }
    while (corridor > corridors)
        open_corridor(open, steps, *--corridor);
    return top;
}

static void divide_portably(const Carving *carving)
{
    const Grid *grid = carving->grid;
    Trace *trace = carving->trace;
    Buffer stack = {.task = carving->task};
    buffer_append(&stack, &(Room){0, {grid->width, grid->height}}, sizeof(Room));
    for (size_t turn = 0;
         stack.size && !task_interrupted_within(carving->task, turn * BATCH, BATCH); turn++) {
        if (!buffer_reserve(&stack, sizeof(Room) * 2 * BATCH))
            return;
        size_t count = MIN(BUFFER_COUNT(&stack, Room), trace ? 1 : BATCH);
        Room *top = BUFFER_ITEMS(&stack, Room) + BUFFER_COUNT(&stack, Room) - count;
        top = trace ? divide_batch(carving, top, count, trace)
                    : divide_batch(carving, top, count, NULL);
        buffer_commit(&stack, (char *)top);
    }
    buffer_free(&stack);
}

static bool generate(Carving *carving)
{
    const Grid *grid = carving->grid;
    if (grid->width == 1 || grid->height == 1)
        memset(grid->open + 1, way_back[grid->width == 1], grid->size - 1);
#if HAS_AVX2
    else if (!carving->trace && MAX(grid->width, grid->height) <= UINT16_MAX &&
             avx2_is_usable(carving->task))
        division_run_avx2(carving);
#endif
    else
        divide_portably(carving);
    if (carving->trace)
        carving->trace->starts_open = true;
    return task_ok(carving->task) &&
           carver_finish_rows(&(Carving){.task = carving->task, .grid = carving->grid});
}

const Generator generator_division = {
    .name = "division",
    .summary = HELP("Rooms within rooms, parted by long straight walls with one door each."),
    .carve = generate,
    .entropy_per_corner = 1.4,
    .needs = GRID_HAS_FULL_ROWS,
};
