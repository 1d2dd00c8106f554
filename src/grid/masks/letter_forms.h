/* The forms of letters and accents, in the notation of figure.h. A released one never changes. */
#pragma once

#include "base/common.h"

/* The lines of a letter, and those of an accent, lie within these. */
enum { LINE_HEIGHT = 64, ACCENT_WIDTH = 44, ACCENT_HEIGHT = 14 };

/* What an accent adds to the height of a row. */
enum { ACCENT_ROOM = 42 };

typedef struct {
    uint32_t letter; /* a capital */
    uint32_t width;
    const char *figure;
} Form;

typedef struct {
    const char *figure;
    int32_t foot; /* the x at which it comes nearest to the letter */
} AccentPart;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order suits the table's reader. */
typedef struct {
    uint32_t combining;  /* its character when it is written apart */
    const char *letters; /* pairs of a capital that has it, and the same without */
    AccentPart parts[3]; /* up to the first without a figure */
    bool is_below;
} Accent;

/* In either case. `accent` is NULL for a letter without one. False if there is no form. */
bool letter_form(uint32_t character, const Form **form, const Accent **accent);

/* NULL unless the character is an accent that is written apart. */
const Accent *letter_accent(uint32_t character);
