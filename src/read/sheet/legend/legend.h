/*
 * What each symbol of a sheet means. All begin without a role, and sheet_to_tiles takes these
 * steps:
 *
 * 1. legend_notes.c reads what the titles and comments claim.
 * 2. legend_walls.c chooses the walls: by the query, those claims, the convention for numbers, or
 *    else by the look of the picture (legend_looks.c).
 * 3. legend_markers.c chooses the floor, the start and the goals.
 * 4. unknown_symbols.c explains whatever is left, or refuses the body.
 */
#pragma once

#include "read/sheet/sheet.h"

typedef enum { ROLE_UNKNOWN, ROLE_WALL, ROLE_FLOOR, ROLE_START, ROLE_GOAL } Role;

/* A marker's letter that appears more often than this is wall or floor. */
enum { MOST_MARKERS = 2 };

typedef struct {
    const Sheet *sheet;
    Role roles[SYMBOL_COUNT];
    uint32_t on_border[SYMBOL_COUNT];
    uint32_t border_length;
    bool follows_note; /* a legend in the body has overruled the usual walls */
} Legend;

/* Loops over the symbols that the sheet uses and that have no role yet. */
#define FOR_EACH_UNKNOWN(symbol, legend)                                                           \
    for (unsigned(symbol) = 0; ((symbol) = legend_next_unknown(legend, symbol)) < SYMBOL_COUNT;    \
         (symbol)++)

static inline unsigned legend_next_unknown(const Legend *legend, unsigned symbol)
{
    for (; symbol < legend->sheet->next_symbol; symbol++)
        if (legend->sheet->counts[symbol] && !legend->roles[symbol])
            return symbol;
    return SYMBOL_COUNT;
}

static inline bool legend_has(const Legend *legend, Role role)
{
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (legend->roles[symbol] == role)
            return true;
    return false;
}

/* How often the body has a symbol: padding does not count. */
static inline size_t legend_typed(const Legend *legend, unsigned symbol)
{
    return legend->sheet->counts[symbol] - (symbol == SYMBOL_BLANK ? legend->sheet->padding : 0);
}

/* A legend in which no symbol has a role yet. */
void legend_begin(Legend *legend, const Sheet *sheet);

/* Whether the query or a member gives the start, or the goal, so that no marker is needed. */
bool legend_is_given(const Legend *legend, Role role);

/* Whether nothing so far, neither the query nor a marker, gives the start, or the goal. */
bool legend_lacks(const Legend *legend, Role role);

/* Whether the sheet is a table of numbers, rather than a picture. */
bool legend_is_numeric(const Sheet *sheet);
