/* A picture reduced to one value for each tile. */
#pragma once

#include "image/plane.h"
#include "read/picture/ink.h"
#include "read/reading.h"

/* What the picture was found to be made of. */
typedef enum { UNIT_PIXELS, UNIT_TILES, UNIT_CELLS } SampleUnit;

typedef enum {
    FIT_EXACT,     /* an outer wall or a marker shows that the grid is the one that was meant */
    FIT_PLAUSIBLE, /* it fits, but the way round the outside may be part of it */
    FIT_LOOSE      /* nearly any drawing could be read in this way */
} GridFit;

typedef struct {
    SampleUnit unit; /* among cells, (x, y) is the tile (2x + 1, 2y + 1) */
    uint32_t width, height;
    uint8_t *tiles;
    Spot origin, pitch;    /* the first tile's centre in the picture, and the way to the next */
    bool has_hidden_lines; /* a marker covers a place where there may be a wall */

    /* Set once it is proposed. */
    GridFit fit;
    const char *ink_name;
    bool has_light_walls;
    bool is_invisible;   /* on a white page, since only their opacity sets the walls apart */
    bool is_last_resort; /* no lattice fits, so each pixel is a tile */
    bool has_labels;     /* something is drawn just outside it */
} Sample;

/* Floor in a colour is SAMPLE_FLOOR plus its hue. */
enum {
    SAMPLE_WALL,
    SAMPLE_FLOOR,
    SAMPLE_START = SAMPLE_FLOOR + HUE_GREEN,
    SAMPLE_GOAL = SAMPLE_FLOOR + HUE_RED,
    SAMPLE_SIGN = SAMPLE_FLOOR + HUE_CLEAR, /* floor with a letter or an arrow on it */
};

static inline uint8_t sample_floor(const WallInk *ink, unsigned tone)
{
    bool plain = tone_hue(tone) == HUE_CLEAR || (ink->has_vivid_markers && tone_is_pale(tone));
    return (uint8_t)(SAMPLE_FLOOR + (plain ? HUE_GRAY : tone_hue(tone)));
}

static inline size_t sample_size(const Sample *sample)
{
    return (size_t)sample->width * sample->height;
}

static inline uint8_t *sample_at(const Sample *sample, size_t x, size_t y)
{
    return &sample->tiles[y * sample->width + x];
}

static inline Spot sample_tile(const Sample *sample, size_t index)
{
    return plane_spot((Plane){sample->width, sample->height, NULL}, index);
}

/* Where a tile's centre is in the picture. */
static inline Spot sample_pixel(const Sample *sample, Spot tile)
{
    return (Spot){sample->origin.x + tile.x * sample->pitch.x,
                  sample->origin.y + tile.y * sample->pitch.y};
}

/* Takes each pixel of the frame for a tile. */
bool sample_pixels(Task *task, const WallInk *ink, Frame frame, Sample *sample);

/* Finds the tiles of one value, and says how many they are: 0, 1, 2, or 3 for any more. */
size_t sample_find(const Sample *sample, uint8_t value, size_t places[2]);

/* Whether every tile that would be a cell is floor. */
bool sample_is_lattice(const Sample *sample);

/* Whether every tile that would be a corner between cells is wall. */
bool sample_has_posts(const Sample *sample);

/* The tiles of the border that are not wall; SIZE_MAX if it is too small to have an inside. */
size_t sample_border_floor(const Sample *sample);

/* Whether the whole border is wall. */
bool sample_is_closed(const Sample *sample);

/* Whether the border is wall but for a few gaps. */
bool sample_is_walled(const Sample *sample);

/* Whether it has an outer wall, or an outline within a margin. If not, it is open ground. */
bool sample_has_outside(const Sample *sample);

#define NO_TILE SIZE_MAX

/* The index of the tile that marks START, or GOAL; NO_TILE unless just one does. */
size_t sample_marker(const Sample *sample, size_t end);

/* The same, but also NO_TILE unless that is a cell of a lattice. */
size_t sample_marked_cell(const Sample *sample, size_t end);

/* How many of the start and the goal are marked, each by one tile. */
unsigned sample_markers(const Sample *sample);

/* Whether an unwalled picture looks like a map: sparse, or with evenly spaced floor. */
bool sample_is_orderly(const Sample *sample);

/* Whether one tile marks the start, at a place that suits the rest of the picture. */
bool sample_has_start(const Sample *sample);

/* Whether enough stands within the border to call it a maze, rather than a box. */
bool sample_has_inner_walls(const Sample *sample);

/* A frame round the page may happen to fit the lattice. This takes it off, with its margin. */
void sample_drop_frame(Sample *sample);
