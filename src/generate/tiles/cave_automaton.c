/*
 * The usual cave automaton: scatter floor at random, then five times over make a tile floor if at
 * least five of the nine about it are, itself included.
 *
 * Smoothing changes the share of floor by an amount that is hard to foretell, and `density` is to
 * hold for the result. So each tile gets a fixed 8-bit noise value, tiles at or below a threshold
 * begin as floor, and a binary search finds the threshold. That runs the automaton nine times.
 *
 * To make that cheap, a map is a bit plane, with 64 tiles to a word, and neighbours are counted for
 * a whole word at once by adders made of logical operations.
 */
#include "generate/tiles/cave_automaton.h"

enum { NOISE_BITS = 8, GENERATIONS = 5 };

/* Planes have a bit for each tile. Their first and last rows and columns are always rock. */
typedef struct {
    size_t row_words, words;
    uint64_t *allowed, *floor, *next;
    uint64_t *noise; /* NOISE_BITS words for each of a plane's, lowest first */
} Automaton;

/* Two words of a plane: a vector of the size that every processor has. */
typedef uint64_t Pair __attribute__((vector_size(16), aligned(8), may_alias));

static inline Pair pair_at(const uint64_t *word)
{
    return *(const Pair *)word;
}

/* A number from 0 to 3 for each tile, as its two bits. */
typedef struct {
    Pair ones, twos;
} Count;

/* A full adder. */
static inline Count sum_of(Pair a, Pair b, Pair c)
{
    return (Count){a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

/*
 * Counts the floor among each tile and the two beside it. A bit that is shifted in from another row
 * is of the border, and so rock.
 */
static inline Count sum_across(const uint64_t *word)
{
    Pair here = pair_at(word);
    return sum_of(here << 1 | pair_at(word - 1) >> 63, here, here >> 1 | pair_at(word + 1) << 63);
}

/* Runs one generation. The last Pair may reach into the last row, which stays rock. */
static void advance(Automaton self)
{
    for (size_t i = self.row_words; i < self.words - self.row_words; i += 2) {
        const uint64_t *word = self.floor + i;
        Count above = sum_across(word - self.row_words), here = sum_across(word),
              below = sum_across(word + self.row_words);
        Count low = sum_of(above.ones, here.ones, below.ones),
              high = sum_of(above.twos, here.twos, below.twos);
        /* The count is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos: is it 5 or more? */
        *(Pair *)(self.next + i) =
            pair_at(self.allowed + i) &
            ((high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones));
    }
}

/* Makes floor of the tiles whose noise is at most the threshold. */
static void apply_threshold(Automaton self, unsigned threshold)
{
    for (size_t i = 0; i < self.words; i++) {
        /* Compares 64 numbers with the threshold at once, from their lowest bits up. */
        uint64_t above = 0;
#pragma GCC unroll 8
        for (unsigned bit = 0; bit < NOISE_BITS; bit++) {
            uint64_t set = self.noise[NOISE_BITS * i + bit];
            above = threshold >> bit & 1 ? above & set : above | set;
        }
        self.floor[i] = ~above & self.allowed[i];
    }
}

/* Returns how many tiles end as floor. */
static uint64_t run(Automaton *self, unsigned threshold)
{
    apply_threshold(*self, threshold);
    for (int generation = 0; generation < GENERATIONS; generation++) {
        advance(*self);
        uint64_t *spent = self->floor;
        self->floor = self->next;
        self->next = spent;
    }
    uint64_t count = 0;
    for (size_t i = 0; i < self->words; i++)
        count += (uint64_t)__builtin_popcountll(self->floor[i]);
    return count;
}

static void pack(const Grid *grid, const uint8_t *tiles, uint64_t *plane)
{
    for (size_t y = 0, width = grid->width; y < grid->height; y++, tiles += width) {
        for (size_t first = 0; first < width; first += 64) {
            uint64_t word = 0;
            for (size_t x = MIN(first + 64, width); x-- > first;)
                word = 2 * word + tiles[x];
            *plane++ = word;
        }
    }
}

static void unpack(const Grid *grid, const uint64_t *plane, uint8_t *tiles)
{
    for (size_t y = 0, width = grid->width; y < grid->height; y++, tiles += width) {
        for (size_t first = 0; first < width; first += 64) {
            uint64_t word = *plane++;
            for (size_t x = first; x < MIN(first + 64, width); x++, word >>= 1)
                tiles[x] = word & 1;
        }
    }
}

bool cave_automaton_run(const Dig *dig, unsigned density)
{
    const Grid *grid = dig->grid;
    size_t row_words = (grid->width + 63) / 64, words = row_words * grid->height;
    /* With a spare word on either side of the planes that are summed. */
    uint64_t *planes = task_zalloc(dig->task, (NOISE_BITS + 3) * words + 2, sizeof *planes);
    if (!planes)
        return false;
    Automaton automaton = {row_words,
                           words,
                           planes,
                           planes + words + 1,
                           planes + 2 * words + 1,
                           planes + 3 * words + 2};
    for (size_t i = 0; i < NOISE_BITS * words; i++)
        automaton.noise[i] = random_next(&dig->carving->random);
    pack(grid, dig->allowed, automaton.allowed);

    /* More floor at the start never ends as less, which is what a binary search needs. */
    uint64_t wanted = MAX((uint64_t)grid->count * (100 - density) / 100, 2);
    unsigned threshold = (1U << NOISE_BITS) - 1;
    for (unsigned step = 1U << (NOISE_BITS - 1); step && task_continue(dig->task); step /= 2)
        threshold -= run(&automaton, threshold - step) >= wanted ? step : 0;
    /* In a narrow mask all the floor is smoothed away. Then the whole mask is floor. */
    const uint64_t *floor = run(&automaton, threshold) >= 2 ? automaton.floor : automaton.allowed;
    unpack(grid, floor, grid->inside);
    task_free(dig->task, planes);
    return task_continue(dig->task);
}
