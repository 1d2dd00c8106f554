/* Where the ends may be, when neither the query nor a marker gives them. */
#pragma once

#include "read/ends/border.h"
#include "read/ends/noted_points.h"

typedef struct {
    const TileView *tiles; /* NULL for a grid that has no plain rows */
    const Border *border;
    const NotedPoints *noted;
    const ReadSign *signs;
    size_t sign_count;
    const Point *known[2]; /* the start and the goals; NULL if missing */
    size_t known_count[2];
} EndClues;

typedef struct {
    Point at[2];
    EndSource from[2]; /* END_NOT_FOUND for one that was known */
} EndPair;

/* Why the ends cannot be told. */
typedef enum {
    ENDS_CLEAR,
    ENDS_IN_NOTE,   /* a note gives them, but in more than one way or in none that fits */
    ENDS_AT_SIGN,   /* a sign may be one */
    ENDS_OFF_TRAIL, /* a drawn path does not lead to the corners */
    ENDS_AT_GAPS,   /* there are too few gaps, or too many */
    ENDS_IN_MARGIN, /* the corners lie outside the outer wall */
    ENDS_COINCIDE,  /* the only place for the start is a goal */
} EndsDoubt;

typedef struct {
    EndsDoubt doubt;
    EndPair pairs[MOST_CHOICES]; /* the ends if they are clear; else those that they may be */
    size_t count;
    bool leaves_by_any_gap; /* every gap but the start's is a goal */
    const ReadSign *unused; /* a sign that stands for no end, or NULL */
} EndGuess;

/* It reports nothing, so that a reader can try it on several readings. */
EndGuess ends_guess(const EndClues *clues);

/* Whether the gap that begins with this tile holds a known end. Also gives its width. */
bool ends_take_gap(const EndClues *clues, const GapTile *first, size_t *width);
