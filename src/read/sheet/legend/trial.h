/* One reading of a sheet, checked against all of it. */
#pragma once

#include "read/ends/guess.h"
#include "read/sheet/legend/legend.h"

/*
 * Doubt is counted in points, of which only differences matter. A reading is a clear winner if
 * every other has at least CLEAR_LEAD more.
 */
enum {
    CLEAR_LEAD = 4,
    MOST_DOUBT_OF_FLOOR = 9, /* what trial_check_floor can add */
    MOST_FOR_LOOKS = 8,      /* beyond which a reading with no outer wall is not believed */
    DOUBT_OF_COSTS = 5,      /* that positive numbers are costs, and none of them wall */
};

typedef struct {
    Legend legend;
    Border border;
    Reading marked; /* a copy of the reading, with this legend's markers and signs */
    EndGuess ends;
    int looks; /* the doubt that its symbols raise by themselves */
    int prior; /* that, and the doubt from the notes */
    int doubt;
    int credit; /* what its outer wall has taken off that */
    bool has_ends_in_wall;
    bool is_in_pieces; /* its outer wall does not hold a single floor, and so may be none */
    enum { PATH_UNTRIED, PATH_FOUND, PATH_NONE } path;
} Trial;

/* The three checks, from the cheapest. Each needs those before it. */
void trial_check_walls(Trial *trial, const Evidence *evidence, const bool is_wall[SYMBOL_COUNT],
                       bool is_stated);
void trial_check_symbols(Trial *trial);
void trial_check_floor(Trial *trial);
