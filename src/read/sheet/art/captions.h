/* Tells a picture in characters from the titles, notes and spacing around it. */
#pragma once

#include "read/sheet/rows.h"

/* Narrows the rows to the picture, and takes off its indentation. NULL after a failure. */
Rows *captions_strip(Reading *reading);

/*
 * Spaces round a picture usually mean nothing. But where its writer has padded every line to one
 * length, they may be corridors along its edges, or the margin of a shaped maze.
 */
typedef struct {
    size_t above, below; /* lines of spaces */
} Margin;

/* `columns` is that length, with the indentation. */
Margin captions_find_margin(const Rows *rows, size_t columns);
void captions_restore_margin(Rows *rows, Margin margin, bool with_indent);
