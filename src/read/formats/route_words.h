/* Cuts a route, or all that a language model wrote, into the words that routes are made of. */
#pragma once

#include "base/buffer.h"
#include "grid/grid.h"

typedef enum {
    WORD_MOVE,    /* such as R or north-east; `value` is the move */
    WORD_LETTERS, /* a move for each, as in RDR */
    WORD_ARROW,   /* `value` is the move */
    WORD_NUMBER,
    WORD_INDEX, /* the number of an item in a list */
    WORD_POINT,
    WORD_FILLER, /* it adds nothing, as "steps" does */
    WORD_OTHER,
} RouteWordKind;

/* What stands between a word and the one before it. With none of these, they touch. */
enum {
    AFTER_ANYTHING = 1,
    AFTER_COMMA = 2, /* or a semicolon */
    AFTER_STOP = 4,  /* the end of a sentence */
    AFTER_COLON = 8,
    AFTER_EQUALS = 16,
    AFTER_PARENTHESIS = 32, /* an opening one */
    AFTER_LINE = 64,        /* which the first word has too */
    AFTER_BLANK_LINE = 128,
    AFTER_BULLET = 256,
    ALONE_IN_PARENTHESES = 512,
};

/* How a move is written. One route keeps to one of these, but for the moves that have only one. */
typedef enum { SPELT_ANYHOW, SPELT_NESW, SPELT_UDLR, SPELT_IN_FULL } Spelling;

typedef struct {
    Text text;
    uint32_t value;
    uint16_t after;
    uint8_t kind, spelling;
} RouteWord;

/* Appends a RouteWord for each. False only if the task fails. */
bool route_words_split(const Grid *grid, Text text, Buffer *words);

/* Whether it is one of these, which are in lower case and parted by spaces. */
bool route_word_is(const RouteWord *word, const char *list);

static inline bool route_word_names_moves(const RouteWord *word)
{
    return word->kind == WORD_MOVE || word->kind == WORD_LETTERS;
}
