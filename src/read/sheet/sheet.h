/*
 * Rows of values or characters, before it is known which of them are wall.
 *
 * Every reader of tiles fills a sheet, a row at a time, and hands it to sheet_to_tiles. Each
 * different value or character gets a Symbol of one byte, and the sheet counts how often each is
 * used. So what a symbol means is decided once, from those counts, and not for every tile.
 */
#pragma once

#include "read/reading.h"
#include "read/sheet/values.h"

/*
 * The numbers 0 to 127 stand for themselves. Characters, and some other numbers, get the symbols
 * from FIRST_GLYPH on, in the order in which they are met.
 */
typedef uint8_t Symbol;
enum {
    LARGEST_NUMBER = 127,
    SYMBOL_OTHER, /* any number that has no symbol of its own */
    SYMBOL_MINUS_ONE,
    SYMBOL_BLANK,
    FIRST_GLYPH,
    SYMBOL_COUNT = 256
};

/* The glyph of a symbol that is one of those other numbers. */
#define ANY_NUMBER 0x110000U

/* The first use of a symbol is where an error points; the second, if it may appear only once. */
enum { USES_KEPT = 2 };

typedef struct {
    const char *where; /* its beginning in the body */
    uint32_t length;   /* in tiles, before any padding */
    uint32_t spaces;   /* that the body has after those */
} SheetRow;

typedef struct {
    Reading *reading;

    /* What the reader knows of the values. */
    const Shape *shape;  /* set it where rows differ in length */
    bool one_is_wall;    /* the body's format says so, whatever the values look like */
    bool holds_passages; /* the body says that its values are passages, not tiles */
    bool is_packed;      /* nothing parts its values, so each is one character */
    bool may_pad;        /* blanks may have been stripped from the ends of its rows */
    char thousands;      /* the sign that may group digits in it, as in 1,200 */
    size_t lost_columns; /* of blanks, that were dropped from its left */
    size_t first_break;  /* the first row that comes after an empty line, which was dropped */

    Buffer symbols; /* a Symbol for each tile, in reading order */
    Buffer others;  /* among costs or occupancies, a double for each SYMBOL_OTHER */
    Buffer rows;    /* SheetRow records */
    size_t width, height;
    size_t row_began; /* the index in `symbols` of the row that is being added */
    size_t padding;   /* blanks that were added to short rows */

    uint32_t counts[SYMBOL_COUNT];                   /* once sheet_end has been called */
    const char *first_uses[SYMBOL_COUNT][USES_KEPT]; /* in the body, for errors */
    uint32_t glyphs[SYMBOL_COUNT];
    double numbers[SYMBOL_COUNT]; /* of SYMBOL_OTHER's first, and where the glyph is ANY_NUMBER */
    unsigned next_symbol;
    Symbol of_ascii[128]; /* 0 until the character has been seen */

    double listed[MOST_LISTED]; /* the numbers in the parameter `wall` */
    size_t listed_count;
    Excerpt grouped; /* the first value that may have thousands, or a fraction of three digits */
    const char *grouped_at;
    bool has_fraction; /* another shows that the same sign begins a fraction */
} Sheet;

Sheet *sheet_create(Reading *reading);

/* Makes room for more symbols, within the limit on a maze. */
bool sheet_reserve(Sheet *sheet, size_t count);

static inline void sheet_note_use(Sheet *sheet, Symbol symbol, const char *where)
{
    const char **uses = sheet->first_uses[symbol];
    if (RARELY(!uses[USES_KEPT - 1]))
        uses[uses[0] != NULL] = where;
}

static inline bool sheet_put(Sheet *sheet, Symbol symbol, const char *where)
{
    Buffer *symbols = &sheet->symbols;
    if (RARELY(symbols->size == symbols->capacity) && !sheet_reserve(sheet, 1))
        return false;
    sheet_note_use(sheet, symbol, where);
    symbols->data[symbols->size++] = (char)symbol;
    return true;
}

/* The slow path of sheet_put_glyph, for a glyph that is new or not ASCII. */
bool sheet_look_up_and_put(Sheet *sheet, uint32_t glyph, const char *where);

/* A digit is the same as its number. */
static inline bool sheet_put_glyph(Sheet *sheet, uint32_t glyph, const char *where)
{
    if (glyph >= '0' && glyph <= '9')
        return sheet_put(sheet, (Symbol)(glyph - '0'), where);
    Symbol symbol = glyph < COUNT_OF(sheet->of_ascii) ? sheet->of_ascii[glyph] : 0;
    return symbol ? sheet_put(sheet, symbol, where) : sheet_look_up_and_put(sheet, glyph, where);
}

/*
 * A tile for each character. Errors point at `where`, or if that is NULL at the character itself.
 */
bool sheet_put_glyphs(Sheet *sheet, Text glyphs, const char *where);

/* A number, a boolean, a word such as wall, one character, or nothing. */
bool sheet_put_value(Sheet *sheet, Text field, const char *where);

bool sheet_end_row(Sheet *sheet, const char *where, size_t spaces);

/*
 * Call after the last row. It refuses rows of unequal length, or pads them if it may, to at least
 * the sheet's `width`. Only then is the sheet known to be `width` by `height`.
 */
bool sheet_end(Sheet *sheet);

/* Fails at the first row whose length is not the usual one. */
bool sheet_refuse_ragged(const Sheet *sheet);

static inline Symbol sheet_at(const Sheet *sheet, size_t index)
{
    return (Symbol)sheet->symbols.data[index];
}

static inline Point sheet_point(const Sheet *sheet, size_t index)
{
    return (Point){(int32_t)(index % sheet->width), (int32_t)(index / sheet->width)};
}

/* How often the body has a symbol: padding does not count. */
static inline size_t sheet_typed(const Sheet *sheet, unsigned symbol)
{
    return sheet->counts[symbol] - (symbol == SYMBOL_BLANK ? sheet->padding : 0);
}

/* The first tile with a symbol from `from` on; the number of tiles if there is none. */
size_t sheet_find(const Sheet *sheet, unsigned symbol, size_t from);

/* Loops over the symbols that the sheet uses, and over the tiles that have one of them. */
#define FOR_EACH_SYMBOL(symbol, sheet)                                                             \
    for (unsigned(symbol) = 0; (symbol) < (sheet)->next_symbol; (symbol)++)                        \
        if ((sheet)->counts[symbol])
#define FOR_EACH_TILE(index, sheet, symbol)                                                        \
    for (size_t(index) = 0; ((index) = sheet_find(sheet, symbol, index)) < (sheet)->symbols.size;  \
         (index)++)

/* The number that a symbol stands for, if it does. */
bool sheet_value_of(const Sheet *sheet, unsigned symbol, double *value);

/* For a message: a number, or a character in quotes. */
Excerpt sheet_name(const Sheet *sheet, unsigned symbol);
