/* Which font to set text in. Characters that it lacks come from the plain one. */
#pragma once

#include "base/text.h"

/* A user may name the first two. */
typedef enum { TYPEFACE_PLAIN, TYPEFACE_CHILD, TYPEFACE_EMOJI, TYPEFACE_POSTED } TypefaceKind;

typedef struct {
    TypefaceKind kind;
    Text file; /* of a posted one */
} Typeface;

/* The most different fonts that one plan may post. */
#define MAX_POSTED_FONTS 8
