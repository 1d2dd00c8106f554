/*
 * The distances from a few far-flung waypoints to all the others. Two places are at least as far
 * apart as their distances from any landmark differ, and among rooms or in a maze that is a far
 * better estimate than the straight line.
 */
#pragma once

#include "solve/waypoints.h"

enum { MOST_LANDMARKS = 32, LANDMARKS_AT_ONCE = 4 };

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

static inline double landmarks_estimate(const Landmarks *landmarks, const double *from,
                                        const double *to)
{
    /* Separate maxima do not wait for each other, and so become vector instructions. */
    double most[LANDMARKS_AT_ONCE] = {0};
    for (size_t first = 0; first < landmarks->count; first += LANDMARKS_AT_ONCE) {
#pragma GCC unroll 4
        for (size_t i = 0; i < LANDMARKS_AT_ONCE; i++) {
            double gap = __builtin_fabs(from[first + i] - to[first + i]);
            most[i] = MAX(most[i], gap);
        }
    }
    return MAX(MAX(most[0], most[1]), MAX(most[2], most[3]));
}
