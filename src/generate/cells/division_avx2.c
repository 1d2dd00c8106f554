/*
 * Recursive division, four rooms at a time. Read division.c first: this makes the same maze.
 *
 * A room is packed into 64 bits, so a vector holds four. A batch is taken off the stack and goes
 * through three short loops: make each room's draw, work out its halves and its door, then open the
 * door and sort the halves into rooms and corridors. One long loop would be slower, since the
 * processor overlaps the iterations of short ones better.
 *
 * Loops take whole vectors, so every list has room for LANES entries beyond its end.
 */
#include "generate/cells/division_avx2.h"

#include "generate/cells/lanes_avx2.h"

#if HAS_AVX2

enum { LANES = 4, BATCH = 256 };

/* A room or a corridor: its top left cell, and above that its width and height in 16 bits each. */
typedef uint64_t Room;
enum { WIDTH_AT = 32, HEIGHT_AT = 48 };

/* Four rooms, or a number for each. A comparison gives all ones or 0 in each lane. */
typedef uint64_t Lanes __attribute__((vector_size(32), aligned(8), may_alias));

AVX2 static inline Lanes broadcast(uint64_t number)
{
    return (Lanes){number, number, number, number};
}

AVX2 static inline Lanes either(Lanes condition, Lanes yes, Lanes no)
{
    return (Lanes)_mm256_blendv_pd((__m256d)no, (__m256d)yes, (__m256d)condition);
}

/* Multiplies the low 32 bits of each lane, which takes one instruction. */
AVX2 static inline Lanes product(Lanes a, Lanes b)
{
    return (Lanes)_mm256_mul_epu32((__m256i)a, (__m256i)b);
}

AVX2 static inline Lanes width_of(Lanes rooms)
{
    return rooms >> WIDTH_AT & UINT16_MAX;
}

AVX2 static inline Lanes height_of(Lanes rooms)
{
    return rooms >> HEIGHT_AT;
}

AVX2 static inline Room *append_where(Room *out, Lanes rooms, Lanes condition)
{
    return lanes_compress_store(out, (__m256i)rooms, lanes_top_bits((__m256i)condition));
}

/* The draw of each room, as random_at gives it in division.c. `pitch` is the grid's width. */
AVX2 static inline Lanes draws_for(Lanes rooms, Lanes pitch, Random random)
{
    Lanes last = (rooms & UINT32_MAX) + product(height_of(rooms) - 1, pitch) + width_of(rooms) - 1;
    Lanes z = random.state + ((rooms << 32 | last) + 1) * RANDOM_STRIDE;
    z = (z ^ z >> 30) * RANDOM_FIRST_FACTOR;
    z = (z ^ z >> 27) * RANDOM_SECOND_FACTOR;
    return z ^ z >> 31;
}

/*
 * Packs a passage to be opened: the cell in the low 32 bits, and above them its west bit if
 * `across`, or else its north bit.
 */
AVX2 static inline Lanes openings_at(Lanes cells, Lanes across)
{
    return (cells & UINT32_MAX) |
           either(across, broadcast(BIT(WEST)) << 32, broadcast(BIT(NORTH)) << 32);
}

AVX2 static inline void open_lanes(uint8_t *open, Lanes openings)
{
#pragma GCC unroll 4
    for (size_t lane = 0; lane < LANES; lane++)
        open[(Cell)openings[lane]] |= (uint8_t)(openings[lane] >> 32);
}

typedef struct {
    Lanes near, far, doors;
} Halves;

AVX2 static inline Halves divide(Lanes rooms, Lanes draws, Lanes pitch)
{
    Lanes width = width_of(rooms), height = height_of(rooms);
    Lanes across = (Lanes)((__m256i)(width + (draws & 1)) > (__m256i)height);
    Lanes length = either(across, width, height), breadth = either(across, height, width);
    Lanes wall = 1 + (product(draws >> 32, length - 1) >> 32), door = product(draws, breadth) >> 32;
    Lanes length_at = either(across, broadcast(WIDTH_AT), broadcast(HEIGHT_AT));
    Lanes moved = rooms + either(across, wall, product(wall, pitch));
    return (Halves){rooms - ((length - wall) << length_at), moved - (wall << length_at),
                    openings_at(moved + either(across, product(door, pitch), door), across)};
}

/*
 * Each round opens one passage of every corridor, and drops the corridors that are done. A loop
 * along one corridor would end after an unpredictable number of cells.
 */
AVX2 static void open_corridors(const Grid *grid, Room *corridors, Room *end)
{
    const Room one_wide = (Room)1 << WIDTH_AT, one_high = (Room)1 << HEIGHT_AT;
    Lanes step_across = broadcast(1 - one_wide), step_down = broadcast(grid->width - one_high);
    uint8_t *open = grid->open;
    while (end > corridors) {
        Room *kept = corridors;
        /* Fill the last vector with copies of the last corridor; opening it twice does no harm. */
        *(Lanes *)end = broadcast(end[-1]);
        for (const Room *at = corridors; at < end; at += LANES) {
            Lanes rest = *(const Lanes *)at, across = (Lanes)(height_of(rest) == 1);
            rest += either(across, step_across, step_down);
            open_lanes(open, openings_at(rest, across));
            kept = append_where(kept, rest, (Lanes)(rest >> 32 != (one_wide + one_high) >> 32));
        }
        end = kept;
    }
}

/* The ends of the list of rooms and of the list of corridors. */
typedef struct {
    Room *room, *corridor;
} Lists;

AVX2 static inline void sort_halves(Lists *lists, Lanes halves, Lanes is_used)
{
    Lanes narrow = (Lanes)((width_of(halves) == 1) | (height_of(halves) == 1));
    lists->corridor = append_where(lists->corridor, halves, is_used & narrow);
    lists->room = append_where(lists->room, halves, is_used & ~narrow);
}

/* As divide_batch in division.c. */
AVX2 static Room *divide_batch(const Carving *carving, Room *top, size_t count)
{
    Lanes pitch = broadcast(carving->grid->width), *rooms = (Lanes *)top, draws[BATCH / LANES];
    Random random = carving->random;
    uint8_t *open = carving->grid->open;
    Halves halves[BATCH / LANES];
    Room corridors[2 * BATCH + LANES];
    Lists lists = {top, corridors};
    size_t vectors = (count + LANES - 1) / LANES;
    /* Spare lanes repeat a room, and their halves are dropped. */
    *(Lanes *)(top + count) = broadcast(*top);
    for (size_t i = 0; i < vectors; i++)
        draws[i] = draws_for(rooms[i], pitch, random);
    for (size_t i = 0; i < vectors; i++)
        halves[i] = divide(rooms[i], draws[i], pitch);
    for (size_t i = 0; i < vectors; i++) {
        Lanes is_used = (Lanes)((__m256i){0, 1, 2, 3} < (long long)(count - i * LANES));
        open_lanes(open, halves[i].doors);
        sort_halves(&lists, halves[i].near, is_used);
        sort_halves(&lists, halves[i].far, is_used);
    }
    open_corridors(carving->grid, corridors, lists.corridor);
    return lists.room;
}

AVX2 void division_run_avx2(const Carving *carving)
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
        buffer_commit(&stack, (char *)divide_batch(carving, top, count));
    }
    buffer_free(&stack);
}

#endif
