/* Sets a text as figures, for a maze in the form of words. The forms shape seeded mazes. */
#pragma once

#include "grid/masks/figure.h"

#define MAX_LETTERS 24

/* One figure, moved to its place. Lengths are in sixteenths of a figure's unit. */
typedef struct {
    Figure figure;
    Point corner;
    Point least, most; /* it lies within these */
    uint8_t letter;    /* from 1, in reading order; an accent has its letter's */
} Piece;

typedef struct Lettering {
    Piece *pieces;
    size_t count;
    uint8_t letters, rows;
    uint32_t width, height; /* in whole units */
} Lettering;

/* Refuses a character that has no form. The pieces belong to the task. */
bool typeset(Task *task, Text text, Lettering *lettering);

/* The number of the letter that has this place, or 0. */
uint8_t lettering_at(const Lettering *lettering, Point place);
