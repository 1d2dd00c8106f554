/* Words in the titles, notes and names around a maze. */
#pragma once

#include "base/text.h"

/* `words` are in lower case and parted by spaces; the word may be in either case. */
bool word_is_among(Text word, const char *words);

/* Its place in a list that ends with NULL. */
int word_index(Text word, const char *const *keywords, int otherwise);

/* Whether a text is mostly words, as no maze is. */
bool words_are_prose(Text text);
