/*
 * Part a room across its longer side with a wall that has one door, then do the same to both
 * halves. Every wall already stands here, so what takes work is the doors, and the corridors
 * that are left when a room is one cell wide.
 *
 * A room's draw depends on where it is, not on when its turn comes. So a batch of rooms can be
 * parted together, and none of them has to wait for the one before.
 */
#include "generate/carver.h"

typedef struct {
    Cell corner; /* top left */
    uint32_t width, height;
} Room;

enum { BATCH = 64 };

typedef struct {
    Room first, second;
    Cell door;    /* in the second room, open to the first */
    bool upright; /* the wall runs from north to south */
} Parting;

/* Without a branch, as the condition is a coin toss. */
static inline uint32_t either(bool condition, uint32_t yes, uint32_t no)
{
    return no ^ ((yes ^ no) & -(uint32_t)condition);
}

static inline Parting part(Room room, Random random, uint32_t stride)
{
    Cell last = room.corner + (room.height - 1) * stride + room.width - 1;
    uint64_t draw = random_at(random, (uint64_t)room.corner << 32 | last);
    bool upright = room.width + (draw & 1) > room.height;
    uint32_t wall = 1 + random_high(draw, either(upright, room.width, room.height) - 1);
    uint32_t door = random_low(draw, either(upright, room.height, room.width));
    uint32_t right = either(upright, wall, 0), down = wall - right;
    Room second = {room.corner + down * stride + right, room.width - right, room.height - down};
    return (Parting){
        {room.corner, either(upright, wall, room.width), either(upright, room.height, wall)},
        second,
        second.corner + door * either(upright, stride, 1),
        upright,
    };
}

static void trace_parting(Trace *trace, Parting parting, uint32_t stride)
{
    uint32_t length = parting.upright ? parting.second.height : parting.second.width;
    for (uint32_t i = 0; i < length; i++) {
        Cell cell = parting.second.corner + i * (parting.upright ? stride : 1);
        if (cell != parting.door)
            trace_wall(trace, EVENT_CLOSE, cell - (parting.upright ? 1 : stride), cell);
    }
}

static inline bool is_corridor(Room room)
{
    return (room.width == 1) | (room.height == 1);
}

static inline void open_corridor(uint8_t *open, Room room, uint32_t stride)
{
    uint32_t step = either(room.width == 1, stride, 1), last = room.width + room.height - 2;
    uint8_t bit = (uint8_t)either(room.width == 1, BIT(NORTH), BIT(WEST));
    /* Most are two or three cells long, and then opening the same cell twice spares a branch. */
    open[room.corner + step] |= bit;
    open[room.corner + last * step] |= bit;
    for (uint32_t i = 2; i < last; i++)
        open[room.corner + i * step] |= bit;
}

/* Parts the rooms from `top` on, and leaves their halves there. Returns the new top. */
static Room *part_batch(Carver carver, Room *top, size_t count)
{
    uint32_t stride = carver.grid.width;
    Room batch[BATCH], corridors[2 * BATCH];
    Room *corridor = corridors;
    memcpy(batch, top, count * sizeof(Room));
    for (size_t i = 0; i < count; i++) {
        Parting parting = part(batch[i], carver.random, stride);
        carver.grid.open[parting.door] |= (uint8_t)either(parting.upright, BIT(WEST), BIT(NORTH));
        *top = *corridor = parting.second;
        top += !is_corridor(parting.second);
        corridor += is_corridor(parting.second);
        *top = *corridor = parting.first;
        top += !is_corridor(parting.first);
        corridor += is_corridor(parting.first);
        if (RARELY(carver.trace))
            trace_parting(carver.trace, parting, stride);
    }
    while (corridor > corridors)
        open_corridor(carver.grid.open, *--corridor, stride);
    return top;
}

bool carve_division(Carving *carving)
{
    const Grid *grid = carving->grid;
    Room whole = {0, grid->width, grid->height};
    Buffer stack = {.task = carving->task};
    if (!is_corridor(whole))
        buffer_append(&stack, &whole, sizeof whole);
    else if (grid->size > 1)
        open_corridor(grid->open, whole, grid->width);

    for (size_t turn = 0; stack.size && !task_interrupted(carving->task, turn); turn++) {
        if (!buffer_reserve(&stack, sizeof(Room) * 2 * BATCH))
            return false;
        size_t count = MIN(BUFFER_COUNT(&stack, Room), carving->trace ? 1 : BATCH);
        Room *top = BUFFER_ITEMS(&stack, Room) + BUFFER_COUNT(&stack, Room) - count;
        buffer_commit(&stack, (char *)part_batch(carver_of(carving), top, count));
    }
    buffer_free(&stack);
    if (carving->trace)
        carving->trace->starts_open = true;
    return carver_finish_rows(&(Carving){.task = carving->task, .grid = carving->grid});
}
