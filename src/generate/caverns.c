#include "generate/caverns.h"

enum { NOISE_BITS = 8, GENERATIONS = 5 };

/* Planes have a bit for each tile. Their first and last rows and columns are always rock. */
typedef struct {
    size_t row_words, words;
    uint64_t *allowed, *floor, *next;
    uint64_t *noise; /* NOISE_BITS words for each of a plane's, lowest first */
} Automaton;

typedef struct {
    uint64_t ones, twos;
} Sum;

static Sum sum_of(uint64_t a, uint64_t b, uint64_t c)
{
    return (Sum){a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

/* Of each tile and the two beside it. What comes in from another row is rock. */
static Sum sum_across(const uint64_t *word)
{
    return sum_of(*word << 1 | word[-1] >> 63, *word, *word >> 1 | word[1] << 63);
}

/* A tile is floor if at least five of the nine about it are. */
static void advance(Automaton *self)
{
    for (size_t i = self->row_words; i < self->words - self->row_words; i++) {
        const uint64_t *word = self->floor + i;
        Sum above = sum_across(word - self->row_words), here = sum_across(word),
            below = sum_across(word + self->row_words);
        Sum low = sum_of(above.ones, here.ones, below.ones),
            high = sum_of(above.twos, here.twos, below.twos);
        self->next[i] = self->allowed[i] & ((high.twos & (low.ones | low.twos | high.ones)) |
                                            (low.ones & low.twos & high.ones));
    }
    uint64_t *spent = self->floor;
    self->floor = self->next;
    self->next = spent;
}

/* Begins from the tiles whose noise is at most `level`, and returns how many end as floor. */
static uint64_t run(Automaton *self, unsigned level)
{
    for (size_t i = 0; i < self->words; i++) {
        uint64_t at_most = UINT64_MAX;
        for (unsigned bit = 0; bit < NOISE_BITS; bit++) {
            uint64_t clear = ~self->noise[NOISE_BITS * i + bit];
            at_most = level >> bit & 1 ? at_most | clear : at_most & clear;
        }
        self->floor[i] = at_most & self->allowed[i];
    }
    for (int generation = 0; generation < GENERATIONS; generation++)
        advance(self);
    uint64_t count = 0;
    for (size_t i = 0; i < self->words; i++)
        count += (uint64_t)__builtin_popcountll(self->floor[i]);
    return count;
}

bool caverns_grow(const Quarry *quarry, unsigned density)
{
    const Grid *grid = quarry->grid;
    size_t row_words = (grid->width + 63) / 64, words = row_words * grid->height;
    /* With a spare word on either side of the planes that are summed. */
    uint64_t *planes = task_zalloc(quarry->task, (NOISE_BITS + 3) * words + 2, sizeof *planes);
    if (!planes)
        return false;
    Automaton automaton = {row_words,
                           words,
                           planes,
                           planes + words + 1,
                           planes + 2 * words + 1,
                           planes + 3 * words + 2};
    for (size_t i = 0; i < NOISE_BITS * words; i++)
        automaton.noise[i] = random_next(&quarry->carving->random);
    for (size_t y = 0; y < grid->height; y++)
        for (size_t x = 0; x < grid->width; x++)
            planes[y * row_words + x / 64] |= (uint64_t)quarry->allowed[y * grid->width + x]
                                              << x % 64;

    /* More floor at first never ends as less, so the least level that gives enough can be searched
     * for. */
    uint64_t wanted = MAX((uint64_t)grid->count * (100 - density) / 100, 2);
    unsigned level = (1U << NOISE_BITS) - 1;
    for (unsigned step = 1U << (NOISE_BITS - 1); step && task_continue(quarry->task); step /= 2)
        level -= run(&automaton, level - step) >= wanted ? step : 0;
    /* In a narrow place, all floor wears away. */
    const uint64_t *floor = run(&automaton, level) >= 2 ? automaton.floor : automaton.allowed;
    for (size_t y = 0; y < grid->height; y++)
        for (size_t x = 0; x < grid->width; x++)
            grid->inside[y * grid->width + x] = floor[y * row_words + x / 64] >> x % 64 & 1;
    task_free(quarry->task, planes);
    return task_continue(quarry->task);
}
