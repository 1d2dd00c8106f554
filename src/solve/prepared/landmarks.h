/*
 * The distances between a few far-flung nodes and all the others. Two places are at least as far
 * apart as their distances from any landmark differ, and among rooms, in a maze or on terrain that
 * is a far better estimate than the straight line.
 *
 * Where a way costs more in one direction, landmarks come in pairs at the same node: one has the
 * distances from it, and the other those to it. Each then gives a bound on one side only.
 */
#pragma once

#include "solve/prepared/network.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { MOST_LANDMARKS = 32, LANDMARKS_AT_ONCE = 4, CACHE_LINE = 64 };

#define MOST_DISTANCES ((size_t)8 << 20)

typedef struct {
    uint32_t *regions; /* for each node: equal for those that are joined */
    size_t count;      /* a multiple of LANDMARKS_AT_ONCE */
    bool is_one_way;
    double *distances; /* `count` for each node; 0 outside the largest region */
} Landmarks;

static inline size_t landmarks_most_bytes(size_t nodes)
{
    return MIN(nodes, MOST_DISTANCES / MOST_LANDMARKS) * MOST_LANDMARKS * sizeof(double);
}

/* Places as many as will pay for themselves over that many searches. */
bool landmarks_create(Task *task, const Network *network, size_t searches, Landmarks *landmarks);

/*
 * For each landmark: a node whose distance is below `low`, or above `high`, is at least by so much
 * away from the goal.
 */
typedef struct {
    double low[MOST_LANDMARKS], high[MOST_LANDMARKS];
} GoalDistances;

/* Each link names a node, and the length from there to the goal. */
void landmarks_aim(const Landmarks *landmarks, const Link *links, size_t count,
                   GoalDistances *goal);

static inline const double *landmarks_of(const Landmarks *landmarks, Node node)
{
    return landmarks->distances + (size_t)node * landmarks->count;
}

static inline void landmarks_prefetch(const Landmarks *landmarks, Node node)
{
    for (size_t i = 0; i < landmarks->count; i += CACHE_LINE / sizeof(double))
        __builtin_prefetch(landmarks_of(landmarks, node) + i);
}

/* A lower bound on the way from a node to the goal. */
static inline double landmarks_estimate(const Landmarks *landmarks, Node node,
                                        const GoalDistances *goal)
{
    const double *distances = landmarks_of(landmarks, node);
#ifdef __SSE2__
    /* Compilers will not make vector code of a maximum of doubles. */
    __m128d below = _mm_setzero_pd(), above = below;
    for (size_t i = 0; i < landmarks->count; i += LANDMARKS_AT_ONCE) {
        __m128d first = _mm_loadu_pd(distances + i), second = _mm_loadu_pd(distances + i + 2);
        below = _mm_max_pd(below, _mm_max_pd(_mm_loadu_pd(goal->low + i) - first,
                                             _mm_loadu_pd(goal->low + i + 2) - second));
        above = _mm_max_pd(above, _mm_max_pd(first - _mm_loadu_pd(goal->high + i),
                                             second - _mm_loadu_pd(goal->high + i + 2)));
    }
    __m128d most = _mm_max_pd(below, above);
    return MAX(most[0], most[1]);
#else
    double most = 0;
    for (size_t i = 0; i < landmarks->count; i++)
        most = MAX(most, MAX(goal->low[i] - distances[i], distances[i] - goal->high[i]));
    return most;
#endif
}
