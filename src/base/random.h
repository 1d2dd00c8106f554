/*
 * Random numbers from a seed, by SplitMix64. Every seeded maze follows from these few lines, so
 * none of them may ever change; docs/seeds.md states them as a rule.
 *
 * A draw is 64 bits: a hash of a counter that advances by RANDOM_STRIDE. So any draw can be had
 * directly by its number, which lets an algorithm visit cells in any order and get the same maze.
 */
#pragma once

#include "base/text.h"

/* Seeds that the service picks itself survive a spreadsheet, which keeps fifteen digits. */
#define SHORT_SEED_BOUND UINT64_C(1000000000000000)
#define MAX_SEED ((UINT64_C(1) << 53) - 1)

#define RANDOM_STRIDE UINT64_C(0x9E3779B97F4A7C15)
#define RANDOM_FIRST_FACTOR UINT64_C(0xBF58476D1CE4E5B9)
#define RANDOM_SECOND_FACTOR UINT64_C(0x94D049BB133111EB)

typedef struct {
    uint64_t state;
} Random;

/* Each use of a seed has a stream of its own, so that one option never disturbs another. */
typedef enum {
    STREAM_CARVE = 1,
    STREAM_BRAID = 2,
    STREAM_START = 3,
    STREAM_GOAL = 4,
    STREAM_CANDIDATES = 5,
    STREAM_BATCH = 6,
    STREAM_STAIRS = 7,
    STREAM_WEAVE = 8,
    STREAM_DOOR = 9,
    STREAM_CHUNK = 10,
    STREAM_PUZZLE = 11,
    STREAM_CELLS = 12,
} Stream;

static inline uint64_t random_mix(uint64_t z)
{
    z = (z ^ (z >> 30)) * RANDOM_FIRST_FACTOR;
    z = (z ^ (z >> 27)) * RANDOM_SECOND_FACTOR;
    return z ^ (z >> 31);
}

/* Folds one more value into a running hash. */
static inline uint64_t random_fold(uint64_t hash, uint64_t value)
{
    return random_mix((hash ^ value) + RANDOM_STRIDE);
}

static inline uint64_t random_fold_text(uint64_t hash, Text text)
{
    hash = random_fold(hash, text.size);
    for (size_t i = 0; i < text.size; i++)
        hash = random_fold(hash, (uint8_t)text.data[i]);
    return hash;
}

static inline Random random_stream(uint64_t seed, Stream stream)
{
    return (Random){random_fold(random_fold(0, seed), stream)};
}

static inline uint64_t random_next(Random *random)
{
    return random_mix(random->state += RANDOM_STRIDE);
}

/* What the draw numbered `index` would be, without making those before it. */
static inline uint64_t random_at(Random random, uint64_t index)
{
    return random_mix(random.state + (index + 1) * RANDOM_STRIDE);
}

/* The two halves of a draw, each scaled to a number below `bound`. */
static inline uint32_t random_high(uint64_t draw, uint32_t bound)
{
    return (uint32_t)((draw >> 32) * bound >> 32);
}

static inline uint32_t random_low(uint64_t draw, uint32_t bound)
{
    return random_high(draw << 32, bound);
}

static inline uint32_t random_below(Random *random, uint32_t bound)
{
    return random_high(random_next(random), bound);
}
