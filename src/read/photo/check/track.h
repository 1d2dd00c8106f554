/* A route laid over a picture: the colours under it, and the walls beside it. */
#pragma once

#include "image/bitmap.h"
#include "read/photo/check/claim.h"

/* The way from one sample to the next, in pixels. No line is thin enough to fall between two. */
#define TRACK_STEP 0.7

/* What is seen to one side of the route. */
typedef struct {
    bool has_wall;
    Color color; /* the deepest */
    double depth, distance, thickness;
} Side;

/* A look across the corridor. These are about half a corridor apart. */
typedef struct {
    size_t sample;
    Side sides[2];
    double width, contrast; /* usual for the corridor and its walls hereabouts */
} Station;

/* Places and lengths are in the bitmap's pixels. If the walls are light, colours are negatives. */
typedef struct {
    Task *task;
    const Bitmap *bitmap;
    Color inversion;
    double corridor; /* as claimed */

    size_t count;
    Spot *spots;
    Color *colors;
    Color *floors; /* the colours, with all that is darker for only a short way left out */

    size_t station_count, spacing; /* the samples from one station to the next */
    Station *stations;

    /* Usual along the whole route. */
    double width, thickness, contrast;
    double pattern; /* how deep the floor's own lines or dots are, if it has any */
    Color floor, wall;

    bool may_be_shaded, has_solution; /* as claimed */
    Color solution;
} Track;

/* Its memory belongs to the task. */
bool track_lay(Task *task, const Bitmap *bitmap, const Claim *claim, Track *track);

/* The colour at a spot, blended from the four pixels round it. */
Color track_color(const Track *track, Spot spot);

/* The unit vector across the route. */
Spot track_across(const Track *track, size_t sample);

static inline const Station *track_station(const Track *track, size_t sample)
{
    return &track->stations[MIN(sample / track->spacing, track->station_count - 1)];
}

static inline bool track_shows(const Track *track, Spot spot)
{
    return spot.x >= -0.5 && spot.y >= -0.5 && spot.x < track->bitmap->width - 0.5 &&
           spot.y < track->bitmap->height - 0.5;
}

/* Whole pixels, which must be in the bitmap. */
static inline Color track_pixel(const Track *track, size_t x, size_t y)
{
    return track->bitmap->colors[y * track->bitmap->width + x] ^ track->inversion;
}

/* How much darker than the floor a colour is, in the channel where that is most. */
static inline int depth_below(Color floor, Color color)
{
    int depth = 0;
    for (unsigned channel = 0; channel < 3; channel++)
        depth = MAX(depth, color_channel(floor, channel) - color_channel(color, channel));
    return depth;
}

static inline int track_depth(const Track *track, size_t sample)
{
    return depth_below(track->floors[sample], track->colors[sample]);
}

static inline bool track_has_pattern(const Track *track)
{
    return track->pattern > 0.2 * track->contrast;
}
