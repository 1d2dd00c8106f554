/* The maze cut out of the picture, evenly lit, at a scale that suits its corridors. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"
#include "image/pixels.h"
#include "image/regions.h"
#include "read/photo/find_walls.h"
#include "read/photo/locate.h"

/* A dot, an arrow, a letter or a little picture. */
typedef struct {
    Rect box;
    Spot center;
    uint32_t area;
    Hue hue;
    bool is_word; /* it was merged from several of like size */
} Mark;

typedef struct {
    Task *task;
    double scale; /* the bitmap's pixels to one of the crop's */
    Spot corner;  /* in the bitmap */
    Hints hints;

    /* All planes have one size, and a blank margin. */
    uint32_t margin;
    Plane ink;
    Plane bare;   /* the same without marks or colour: what is surely wall */
    Plane marked; /* 1 on the marks */
    Color *colors;
    unsigned paper, full; /* the ink of floor and of wall */
    double cut;           /* the share of the way from `paper` to `full` where wall begins */

    MazeWalls maze;
    bool has_second_maze; /* the picture has another maze, which may be another level of this one */
    Buffer marks;
    Buffer drawings; /* a Mark for each longer stroke that is not among the walls */
} Crop;

/* Fills in all but `maze` and `marks`. `gray` is the bitmap's, with the walls dark. */
bool crop_create(Task *task, const Bitmap *bitmap, Plane gray, const Location *location,
                 const Hints *hints, Crop *crop);

/*
 * A bold border makes the usual wall seem darker than it is. So while much of the maze that was
 * located is missing from `maze`, or its walls are mostly paler, this lowers the ink of a wall and
 * looks again in `walls`.
 */
bool crop_admit_hairlines(Crop *crop, Plane walls, const Location *location);

/* Whether the maze that was found in `walls` bears out the first look at the whole of `gray`. */
bool crop_shows_maze(const Crop *crop, Plane walls, const Location *location, Plane gray);

/* The ink that is this share of the way from floor to wall. */
static inline unsigned crop_level(const Crop *crop, double share)
{
    return crop->paper + 1 + (unsigned)(share * (crop->full - crop->paper));
}

/* The least ink that counts as wall. */
static inline unsigned crop_threshold(const Crop *crop)
{
    return crop_level(crop, crop->cut);
}
