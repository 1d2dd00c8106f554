/*
 * Part a room across its longer side with a wall that has one door, then do the same to both
 * halves. Every wall already stands here, so what takes work is the doors, and the corridors
 * that are left when a room is one cell wide.
 *
 * A room's draw depends on where it is, not on when its turn comes. So a batch of rooms can be
 * parted together, and none of them has to wait for the one before. Which way a room is parted is
 * a coin toss, so it is an index here, and never a branch.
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
static void trace_parting(Trace *trace, const uint32_t steps[2], Corridor beyond, uint32_t door)
{
    for (uint32_t i = 0; i < beyond.length; i++) {
        Cell cell = beyond.first + i * steps[beyond.axis];
        if (i != door)
            trace_wall(trace, EVENT_CLOSE, cell - steps[!beyond.axis], cell);
    }
}

/* Parts the rooms from `top` on, and leaves their halves there. Returns the new top. */
SPECIALIZED Room *part_batch(const Carving *carving, Room *top, size_t count, Trace *trace)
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
            trace_parting(trace, steps, (Corridor){corners[0], breadth, other}, door);
#pragma GCC unroll 2
        for (size_t half = 0; half < 2; half++) {
            /* Each half is written to both lists, and kept in one. */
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

static void part_plainly(const Carving *carving)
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
        top =
            trace ? part_batch(carving, top, count, trace) : part_batch(carving, top, count, NULL);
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
        division_part_by_fours(carving);
#endif
    else
        part_plainly(carving);
    if (carving->trace)
        carving->trace->starts_open = true;
    return task_ok(carving->task) &&
           carver_finish_rows(&(Carving){.task = carving->task, .grid = carving->grid});
}

const Generator generator_division = {
    .name = "division",
    .summary = "Rooms within rooms, parted by long straight walls with one door each.",
    .carve = generate,
    .entropy_per_corner = 1.4,
    .needs = GRID_HAS_FULL_ROWS,
};
