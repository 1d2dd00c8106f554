/* Words in the titles, notes and names around a maze. */
#pragma once

#include "base/text.h"

/* `words` are in lower case and parted by spaces; the word may be in either case. */
bool word_is_among(Text word, const char *words);

/* Its place in a list that ends with NULL. */
int word_index(Text word, const char *const *keywords, int otherwise);

/*
 * Takes the next number or word, and gives the signs before it in `skipped`. A name such as
 * startRow or end_x is several words.
 */
Text word_take_part(Text *rest, Text *skipped);

typedef enum {
    ROLE_UNKNOWN,
    ROLE_WALL,
    ROLE_FLOOR,
    ROLE_START,
    ROLE_GOAL,
    /* Floor that has a ReadSign on it. No word means these. */
    ROLE_LONE,
    ROLE_SPARE,
    ROLE_TRAIL,
} Role;

/* What a word such as "blocked" or "exit" calls a tile. */
Role word_role(Text word);

/* Whether a text is mostly words, as no maze is. */
bool words_are_prose(Text text);
