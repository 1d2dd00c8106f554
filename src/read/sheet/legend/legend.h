/* What each symbol of a sheet means, once it is known or supposed which are wall. */
#pragma once

#include "read/ends/border.h"
#include "read/sheet/legend/evidence.h"

enum { NO_SYMBOL = SYMBOL_COUNT };

typedef struct {
    const Evidence *evidence;
    bool is_stated; /* by the query, which makes floor of all that it does not name */
    bool is_wall[SYMBOL_COUNT], is_floor[SYMBOL_COUNT]; /* each the opposite of the other */
    uint8_t roles[SYMBOL_COUNT];                        /* a Role each */
    unsigned floor;                                     /* the plain floor, or NO_SYMBOL */
    TileView view; /* points into the legend, which therefore must not be copied */
} Legend;

/* Loops over the symbols that the sheet uses and that have no role. */
#define FOR_EACH_UNKNOWN(symbol, legend)                                                           \
    FOR_EACH_SYMBOL (symbol, (legend)->evidence->sheet)                                            \
        if (!(legend)->roles[symbol])

/* Gives roles to the walls and the plain floor. */
void legend_begin(Legend *legend, const Evidence *evidence, const bool is_wall[SYMBOL_COUNT],
                  bool is_stated);

/* Gives a role to every other symbol that can be explained. */
void legend_explain(Legend *legend, const Border *border);

/* The first symbol that the sheet uses in a role, or NO_SYMBOL. */
unsigned legend_find(const Legend *legend, Role role);

/* Adds the markers to a reading that lacks those ends, and the signs. */
void legend_mark(const Legend *legend, Reading *reading);
