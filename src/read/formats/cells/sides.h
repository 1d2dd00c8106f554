/*
 * Four bits a cell, one for each side. Programs differ in which bit is which side, and in whether
 * it means a wall or a way through. But a wall is seen from both of its cells, and a maze has one
 * all round, so the cells themselves tell which reading was meant.
 */
#pragma once

#include "read/reading.h"

enum { SIDE_COUNT = 4, LARGEST_SIDES = 15 };

typedef enum { SIDES_UNNAMED, SIDES_ARE_WALLS, SIDES_ARE_PASSAGES } SidesMeaning;

typedef struct {
    uint8_t *cells; /* row by row as the file has them, each at most LARGEST_SIDES */
    size_t width, height;
    /* Where the format names the bits, the direction of each. They then say which way is up. */
    const uint8_t *compass;
    bool compass_is_stated; /* by the body; otherwise it is only a custom */
    SidesMeaning meaning;   /* of a bit that is set, if the body says */
} Sides;

/* One reading of the bits, in the file's own directions. */
typedef struct {
    uint8_t bits[SIDE_COUNT]; /* by direction */
    bool set_is_open;
    size_t disagreements; /* walls that only one of their two cells has */
    size_t doors;         /* openings in the outer wall */
    size_t passages;
    bool has_rival; /* another reading fits as well */
} BitOrder;

extern const uint8_t sides_clockwise[SIDE_COUNT];

/* The best of the 48 readings: 24 orders of the bits, each as walls or as passages. */
BitOrder sides_weigh(Task *task, const Sides *sides);

/* Whether the fit is too good for chance: flawless, or so nearly that the flaws are slips. */
bool sides_are_convincing(const Sides *sides, BitOrder order);

/* Makes the reading's grid, or fails with the first wall that has only one side. */
bool sides_to_grid(Reading *reading, const Sides *sides, BitOrder order);

/* Where a cell of the file lies in that grid, which may be turned or mirrored. */
Point sides_place(const Sides *sides, BitOrder order, Point in_file);

/* A micromouse runs from the bottom left to the middle. */
void sides_mark_contest(Reading *reading);

/*
 * Marks the ends that a format has by custom. If the query puts one end where the custom has the
 * other, the two are swapped, so that they do not coincide.
 */
void sides_mark_custom(Reading *reading, Point start, const Point *goals, size_t goal_count);
