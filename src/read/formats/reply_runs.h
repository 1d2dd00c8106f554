/* The stretches of a model's reply that could be a route. */
#pragma once

#include "read/formats/route_words.h"

typedef struct {
    Task *task;
    Text text;
    RouteWord *words;
    size_t count;
} ReplyWords;

/* As route_words_split, but with the words round a route in prose as fillers. */
bool reply_words_split(Task *task, const Grid *grid, Text text, ReplyWords *reply);

typedef struct {
    size_t began_at; /* the first word that was looked at, which may be a filler before `first` */
    size_t first, end;
    size_t moves, points;
    unsigned directions; /* how many of its moves differ */
    bool is_set_off;     /* it begins a line, or follows a colon or "is" */
    bool ends_sentence, ends_line;
    bool is_in_symbols;     /* capitals or arrows, which prose does not have by chance */
    bool has_small_letters; /* as "see" does */
    bool has_commas;
} MoveRun;

/* The first run from a word on. One that is marked as the answer may mix its spellings. */
bool reply_next_run(const ReplyWords *reply, size_t from, bool is_marked, MoveRun *run);

static inline bool begins_sentence(const RouteWord *word)
{
    return word->after & (AFTER_STOP | AFTER_LINE);
}
