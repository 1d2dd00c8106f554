/*
 * Division, four rooms at a time. A batch goes through one short loop after another, since the
 * processor can overlap the turns of those, and not of one long one.
 */
#include "generate/cells/division_avx2.h"

#include "generate/cells/lanes_avx2.h"

#if HAS_AVX2

enum { LANES = 4, BATCH = 256 };

/* A room or a corridor: its top left cell, and above that its width and height in 16 bits each. */
typedef uint64_t Room;
enum { WIDTH_AT = 32, HEIGHT_AT = 48 };

/* Rooms, or a number for each. A comparison gives all ones or 0. */
typedef uint64_t Four __attribute__((vector_size(32), aligned(8), may_alias));

AVX2 static inline Four all(uint64_t number)
{
    return (Four){number, number, number, number};
}

AVX2 static inline Four either(Four condition, Four yes, Four no)
{
    return (Four)_mm256_blendv_pd((__m256d)no, (__m256d)yes, (__m256d)condition);
}

/* Of the lower halves, which is one instruction. */
AVX2 static inline Four product(Four a, Four b)
{
    return (Four)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

AVX2 static inline Four width_of(Four rooms)
{
    return rooms >> WIDTH_AT & UINT16_MAX;
}

AVX2 static inline Four height_of(Four rooms)
{
    return rooms >> HEIGHT_AT;
}

AVX2 static inline Room *put_where(Room *out, Four rooms, Four condition)
{
    return lanes_compress_store(out, (__m256i)rooms, lanes_top_bits((__m256i)condition));
}

/* As random_at. */
AVX2 static inline Four draws_for(Four rooms, Four pitch, Random random)
{
    Four last = (rooms & UINT32_MAX) + product(height_of(rooms) - 1, pitch) + width_of(rooms) - 1;
    Four z = random.state + ((rooms << 32 | last) + 1) * RANDOM_STRIDE;
    z = (z ^ z >> 30) * RANDOM_FIRST_FACTOR;
    z = (z ^ z >> 27) * RANDOM_SECOND_FACTOR;
    return z ^ z >> 31;
}

/* A cell in the lower half, and in the upper the bit of its way back along that axis. */
AVX2 static inline Four openings_at(Four cells, Four across)
{
    return (cells & UINT32_MAX) | either(across, all(BIT(WEST)) << 32, all(BIT(NORTH)) << 32);
}

AVX2 static inline void open_four(uint8_t *open, Four openings)
{
#pragma GCC unroll 4
    for (size_t lane = 0; lane < LANES; lane++)
        open[(Cell)openings[lane]] |= (uint8_t)(openings[lane] >> 32);
}

typedef struct {
    Four near, far, doors;
} Parting;

AVX2 static inline Parting part(Four rooms, Four draws, Four pitch)
{
    Four width = width_of(rooms), height = height_of(rooms);
    Four across = (Four)((__m256i)(width + (draws & 1)) > (__m256i)height);
    Four length = either(across, width, height), breadth = either(across, height, width);
    Four wall = 1 + (product(draws >> 32, length - 1) >> 32), door = product(draws, breadth) >> 32;
    Four length_at = either(across, all(WIDTH_AT), all(HEIGHT_AT));
    Four moved = rooms + either(across, wall, product(wall, pitch));
    return (Parting){rooms - ((length - wall) << length_at), moved - (wall << length_at),
                     openings_at(moved + either(across, product(door, pitch), door), across)};
}

/* Takes a cell off each in every round, as a loop over one's cells would be mispredicted. */
AVX2 static void open_corridors(const Grid *grid, Room *corridors, Room *end)
{
    const Room one_wide = (Room)1 << WIDTH_AT, one_high = (Room)1 << HEIGHT_AT;
    Four step_across = all(1 - one_wide), step_down = all(grid->width - one_high);
    uint8_t *open = grid->open;
    while (end > corridors) {
        Room *kept = corridors;
        /* Opening one again does no harm. */
        *(Four *)end = all(end[-1]);
        for (const Room *at = corridors; at < end; at += LANES) {
            Four rest = *(const Four *)at, across = (Four)(height_of(rest) == 1);
            rest += either(across, step_across, step_down);
            open_four(open, openings_at(rest, across));
            kept = put_where(kept, rest, (Four)(rest >> 32 != (one_wide + one_high) >> 32));
        }
        end = kept;
    }
}

/* Where the next of each kind goes. */
typedef struct {
    Room *room, *corridor;
} Lists;

AVX2 static inline void sort_halves(Lists *lists, Four halves, Four real)
{
    Four narrow = (Four)((width_of(halves) == 1) | (height_of(halves) == 1));
    lists->corridor = put_where(lists->corridor, halves, real & narrow);
    lists->room = put_where(lists->room, halves, real & ~narrow);
}

/* Parts the rooms from `top` on, and leaves their halves there. Returns the new top. */
AVX2 static Room *part_batch(const Carving *carving, Room *top, size_t count)
{
    Four pitch = all(carving->grid->width), *rooms = (Four *)top, draws[BATCH / LANES];
    Random random = carving->random;
    uint8_t *open = carving->grid->open;
    Parting partings[BATCH / LANES];
    Room corridors[2 * BATCH + LANES];
    Lists lists = {top, corridors};
    size_t fours = (count + LANES - 1) / LANES;
    /* Spare lanes repeat a room, and their halves are dropped. */
    *(Four *)(top + count) = all(*top);
    for (size_t i = 0; i < fours; i++)
        draws[i] = draws_for(rooms[i], pitch, random);
    for (size_t i = 0; i < fours; i++)
        partings[i] = part(rooms[i], draws[i], pitch);
    for (size_t i = 0; i < fours; i++) {
        Four real = (Four)((__m256i){0, 1, 2, 3} < (long long)(count - i * LANES));
        open_four(open, partings[i].doors);
        sort_halves(&lists, partings[i].near, real);
        sort_halves(&lists, partings[i].far, real);
    }
    open_corridors(carving->grid, corridors, lists.corridor);
    return lists.room;
}

AVX2 void division_part_by_fours(const Carving *carving)
{
    Room whole = (Room)carving->grid->width << WIDTH_AT | (Room)carving->grid->height << HEIGHT_AT;
    Buffer stack = {.task = carving->task};
    buffer_append(&stack, &whole, sizeof whole);
    for (size_t turn = 0;
         stack.size && !task_interrupted_within(carving->task, turn * BATCH, BATCH); turn++) {
        size_t count = MIN(BUFFER_COUNT(&stack, Room), BATCH);
        if (!buffer_reserve(&stack, sizeof(Room) * (count + LANES)))
            return;
        Room *top = BUFFER_ITEMS(&stack, Room) + BUFFER_COUNT(&stack, Room) - count;
        buffer_commit(&stack, (char *)part_batch(carving, top, count));
    }
    buffer_free(&stack);
}

#endif
