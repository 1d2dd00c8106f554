/* The regular grid behind a scaled drawing. Each fit is confirmed against every pixel that matters.
 */
#pragma once

#include "read/ink.h"

/* A picture with one value for each tile. */
typedef struct {
    uint32_t width, height;
    uint8_t *tiles;
} Sample;

enum { SAMPLE_WALL, SAMPLE_FLOOR, SAMPLE_GREEN, SAMPLE_RED };

static inline uint8_t sample_of(const WallInk *ink, size_t x, size_t y)
{
    Hue hue = tone_hue(ink_tone(ink, x, y));
    if (RARELY((hue == HUE_GREEN) | (hue == HUE_RED)) && !ink_at(ink, x, y))
        return hue == HUE_GREEN ? SAMPLE_GREEN : SAMPLE_RED;
    return !ink_at(ink, x, y);
}

/* What the runs of wall and floor along the rows, or the columns, of a frame show. */
typedef struct {
    uint32_t length;
    uint32_t wall, floor; /* the shortest common run; floor is 0 if none lies between walls */
    uint32_t first_wall, last_wall; /* the thickness of the outer wall at each end */
    uint32_t *edges;      /* for each position, the changes between wall and floor there */
    uint32_t *thin_walls; /* for each doubled position, the thin inner walls centred there */
    bool has_thin_walls;
} Runs;

bool runs_measure(Task *task, const WallInk *ink, Frame frame, Runs runs[2]);

/* Each is false without an error if the drawing does not fit; `misfit` then says where. */
bool lattice_of_cells(Reading *reading, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample, Point *misfit);
bool lattice_of_tiles(Reading *reading, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample);
