/* The language around a maze. */
#pragma once

#include "base/text.h"

/* `words` are in lower case and parted by spaces; the word may be in either case. */
bool word_is_among(Text word, const char *words);

/* Whether a text is mostly words, as no maze is. */
bool words_are_prose(Text text);
