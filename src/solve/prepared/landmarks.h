/*
 * The distances from a few far-flung waypoints to all the others. Two places are at least as far
 * apart as their distances from any landmark differ, and among rooms or in a maze that is a far
 * better estimate than the straight line.
 */
#pragma once

#include "solve/prepared/waypoints.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { MOST_LANDMARKS = 32, LANDMARKS_AT_ONCE = 4, CACHE_LINE = 64 };

typedef struct {
    uint32_t *regions; /* for each waypoint: equal for those that are joined */
    size_t count;      /* a multiple of LANDMARKS_AT_ONCE */
    double *distances; /* `count` for each waypoint; 0 outside the largest region */
} Landmarks;

/* Places as many as will pay for themselves over that many searches. */
bool landmarks_create(Task *task, const Waypoints *waypoints, size_t searches,
                      Landmarks *landmarks);

static inline const double *landmarks_of(const Landmarks *landmarks, Waypoint waypoint)
{
    return landmarks->distances + (size_t)waypoint * landmarks->count;
}

static inline void landmarks_prefetch(const Landmarks *landmarks, Waypoint waypoint)
{
    for (size_t i = 0; i < landmarks->count; i += CACHE_LINE / sizeof(double))
        __builtin_prefetch(landmarks_of(landmarks, waypoint) + i);
}

/* A lower bound on the way between two places, given the distances of each from the landmarks. */
static inline double landmarks_estimate(const Landmarks *landmarks, const double *from,
                                        const double *to)
{
#ifdef __SSE2__
    /* Compilers will not make vector code of a maximum of doubles. */
    __m128d most = _mm_setzero_pd(), least = most;
    for (size_t i = 0; i < landmarks->count; i += LANDMARKS_AT_ONCE) {
        __m128d first = _mm_loadu_pd(from + i) - _mm_loadu_pd(to + i);
        __m128d second = _mm_loadu_pd(from + i + 2) - _mm_loadu_pd(to + i + 2);
        most = _mm_max_pd(most, _mm_max_pd(first, second));
        least = _mm_min_pd(least, _mm_min_pd(first, second));
    }
    most = _mm_max_pd(most, _mm_setzero_pd() - least);
    return MAX(most[0], most[1]);
#else
    double most = 0;
    for (size_t i = 0; i < landmarks->count; i++)
        most = MAX(most, __builtin_fabs(from[i] - to[i]));
    return most;
#endif
}
