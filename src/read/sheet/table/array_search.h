/* Finds the array that is the maze, in a program that may have others. */
#pragma once

#include "base/common.h"
#include "base/text.h"

typedef struct {
    Text array; /* from its first bracket; empty if there is none. A long one runs to the end */
    const char *rival; /* another array that could be a maze too, or NULL */
} FoundArray;

/* Looks only near the top of the text. */
FoundArray array_search(Text text);

static inline bool array_opens(char c)
{
    return c == '[' || c == '{' || c == '(';
}

static inline bool array_closes(char c)
{
    return c == ']' || c == '}' || c == ')';
}

static inline bool array_is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* Skips blanks, comments, the name of a constructor, and any character that is in `also`. */
Text array_skip_filler(Text rest, const char *also);

/* Skips MATLAB's sign that a statement goes on in the next line. */
Text array_skip_continuation(Text rest);

/* Whatever runs up to the next blank, comma or bracket. */
Text array_bare_value(Text rest);
