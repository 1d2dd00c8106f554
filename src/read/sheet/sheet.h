/*
 * Rows of values or characters, before it is known which of them are wall.
 *
 * Every reader of tiles fills a sheet, a row at a time, and hands it to sheet_to_tiles. Each
 * different value or character gets a Symbol of one byte, and the sheet counts how often each is
 * used. So what a symbol means is decided once, from those counts, and not for every tile.
 */
#pragma once

#include "read/reading.h"

/*
 * The numbers 0 to 127 stand for themselves. Then come 255 (a bitmap's white), -1 and the blank.
 * Other characters get the remaining symbols in the order in which they are met.
 */
typedef uint8_t Symbol;
enum {
    LARGEST_NUMBER = 127,
    SYMBOL_255,
    SYMBOL_MINUS_ONE,
    SYMBOL_BLANK,
    FIRST_GLYPH,
    /* Among costs or occupancies: any number but 0 to 127. Their values are in `others`. */
    SYMBOL_OTHER = SYMBOL_255,
    SYMBOL_COUNT = 256
};

/* Where `wall` is given, other numbers get symbols as characters do, with this for their glyph. */
#define ANY_NUMBER 0x110000U

/* The first use of a symbol is where an error points; the second, if it may appear only once. */
enum { USES_KEPT = 2 };

typedef struct {
    Reading *reading;
    const Shape *shape;  /* set it where rows differ in length */
    bool one_is_wall;    /* the body's format says so, whatever the values look like */
    bool holds_passages; /* the body says that its values are passages, not tiles */
    bool is_packed;      /* nothing parts its values, so each is one character */
    Buffer symbols;      /* a Symbol for each tile, in reading order */
    Buffer others;       /* a double for each SYMBOL_OTHER */
    size_t width, height;
    size_t row_began;     /* the index in `symbols` of the row that is being added */
    size_t padding;       /* blanks that were added to short rows */
    Buffer short_rows;    /* padding.c's records of them */
    const char *full_row; /* a row that needed no padding */
    /* If the first two rows differ in length, only a third can tell which is at fault. */
    const char *first_rows[2];
    size_t second_length;

    uint32_t counts[SYMBOL_COUNT];
    const char *first_uses[SYMBOL_COUNT][USES_KEPT]; /* in the body, for errors */
    uint32_t glyphs[SYMBOL_COUNT];
    double numbers[SYMBOL_COUNT]; /* of those whose glyph is ANY_NUMBER */
    unsigned next_symbol;
    Symbol of_ascii[128]; /* 0 until the character has been seen */
} Sheet;

Sheet *sheet_create(Reading *reading);

/* Makes room for more symbols, within the limit on a maze. */
bool sheet_reserve(Sheet *sheet, size_t count);

static inline bool sheet_put(Sheet *sheet, Symbol symbol, const char *where)
{
    Buffer *symbols = &sheet->symbols;
    if (RARELY(symbols->size == symbols->capacity) && !sheet_reserve(sheet, 1))
        return false;
    uint32_t uses = sheet->counts[symbol]++;
    if (RARELY(uses < USES_KEPT))
        sheet->first_uses[symbol][uses] = where;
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

/* A number in any spelling: 1, 1.0, 1., 1,0 (a decimal comma) or NumPy's 1.000e+00. */
bool sheet_parse_number(Text field, double *value);

/* The number that a symbol stands for, if it does. */
bool sheet_value_of(const Sheet *sheet, unsigned symbol, double *value);

/* The symbol of a number such as 1 or 1.0, or of a boolean, if it has one. */
bool sheet_number_symbol(Text field, Symbol *symbol);

/* A number, a boolean, one character, or nothing. */
bool sheet_is_value(Text field);
bool sheet_put_value(Sheet *sheet, Text field, const char *where);

/* Refuses a row that is not as long as the others. `where` is its beginning. */
bool sheet_end_row(Sheet *sheet, const char *where);

/* Call after the last row. Only then is the sheet known to be `width` by `height`. */
bool sheet_end(const Sheet *sheet);

static inline Symbol sheet_at(const Sheet *sheet, size_t index)
{
    return (Symbol)sheet->symbols.data[index];
}

static inline Point sheet_point(const Sheet *sheet, size_t index)
{
    return (Point){(int32_t)(index % sheet->width), (int32_t)(index / sheet->width)};
}

/* Whether all the tiles that are not `wall` hang together, as the floor of a maze does. */
bool sheet_has_one_floor(const Sheet *sheet, unsigned wall);

/* For a message: a number, or a character in quotes. */
Excerpt sheet_name(const Sheet *sheet, unsigned symbol);
/* The first tile with a symbol, which the sheet must have. */
Point sheet_find(const Sheet *sheet, unsigned symbol);
