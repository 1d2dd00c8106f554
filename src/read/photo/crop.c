/*
 * Cuts the maze out with some of its surroundings. Narrow corridors are enlarged, and those of a
 * large picture shrunk to about ten pixels. Gray is turned into ink, which is darkness against the
 * paper nearby, so that shadows drop out. The usual ink of floor and of wall is measured, and every
 * later threshold is a share of the way between those two.
 */
#include "read/photo/crop.h"

#include "image/light.h"

/*
 * Widths in the crop's pixels. Wider corridors cost time; in narrower, a flaw looks like a passage.
 */
#define AMPLE_CORRIDOR 10.0
#define ENOUGH_CORRIDOR 7.5 /* where there would be MANY_PIXELS */
#define LEAST_CORRIDOR 6.0
#define AMPLE_WALL 2.5
#define THICK_WALL 6.0

#define AMPLE_SIDE 450
#define MANY_PIXELS 2e6
#define MOST_ENLARGED_PIXELS 6e6

/*
 * In corridors: what is taken around the maze, for its marks, and the blank margin that is added.
 */
#define SURROUND 4
#define MARGIN 2

/*
 * How the part is scaled: by these factors in turn. Shrinking by the average evens out noise and
 * graph paper, and shrinking further by the darkest keeps thin walls.
 */
typedef struct {
    Rect part;
    uint32_t average, darkest, enlarge, margin;
} Scaling;

static Scaling choose_scaling(Plane gray, const Location *location, const Hints *hints)
{
    double surround = SURROUND * location->corridor;
    for (size_t end = 0; end < END_COUNT; end++)
        if (hints->given[end])
            surround = CLAMP(rect_distance(location->box, hints->at[end]) + location->corridor,
                             surround, 3 * SURROUND * location->corridor);
    Rect part = rect_grown(location->box, (int32_t)surround, plane_rect(gray));
    double area = (double)(part.right - part.left) * (part.bottom - part.top);
    double corridor = area > MANY_PIXELS ? ENOUGH_CORRIDOR : AMPLE_CORRIDOR;
    double shrink = fmin(location->corridor / corridor, rect_extent(part) / (double)AMPLE_SIDE);
    shrink = CLAMP(shrink, 1, rect_breadth(part));
    double enlarge =
        fmin(ceil(LEAST_CORRIDOR / location->corridor), sqrt(MOST_ENLARGED_PIXELS / area));
    Scaling scaling = {part, .average = (uint32_t)CLAMP(location->wall / AMPLE_WALL, 1, shrink)};
    scaling.darkest = (uint32_t)shrink / scaling.average;
    scaling.enlarge =
        (uint32_t)CLAMP(fmin(enlarge, PLANE_MOST_SIDE / 4.0 / rect_extent(part)), 1, 4);
    return scaling;
}

static Plane resample(Task *task, Plane gray, Scaling scaling)
{
    Plane first = plane_shrink(task, gray, scaling.part, scaling.average, BY_MEAN);
    if (!first.values || (scaling.darkest == 1 && scaling.enlarge == 1))
        return first;
    Plane second = scaling.enlarge > 1
                       ? plane_enlarge(task, first, scaling.enlarge)
                       : plane_shrink(task, first, plane_rect(first), scaling.darkest, BY_LEAST);
    task_free(task, first.values);
    return second;
}

static size_t darkest_in_block(Plane gray, size_t corner, size_t side)
{
    size_t darkest = corner;
    for (size_t row = corner; row < corner + side * gray.width; row += gray.width)
        for (size_t at = row; at < row + side; at++)
            darkest = gray.values[at] < gray.values[darkest] ? at : darkest;
    return darkest;
}

/* Each pixel takes the colour of the darkest of those that it was shrunk from, to match its ink. */
static bool take_colors(Crop *crop, const Bitmap *bitmap, Plane gray, Scaling scaling)
{
    Plane ink = crop->ink;
    size_t side = (size_t)scaling.average * scaling.darkest, margin = scaling.margin;
    crop->colors = task_zalloc(crop->task, plane_size(ink), sizeof(Color));
    for (size_t y = margin; crop->colors && y + margin < ink.height; y++) {
        size_t top = (size_t)scaling.part.top + (y - margin) * side / scaling.enlarge;
        for (uint32_t x = 0; x + 2 * margin < ink.width; x++) {
            size_t left = (size_t)scaling.part.left + x / scaling.enlarge * side;
            crop->colors[y * ink.width + margin + x] =
                bitmap->colors[darkest_in_block(gray, top * gray.width + left, side)];
        }
    }
    return task_continue(crop->task);
}

static Rect box_within(Rect box, Scaling scaling, double scale, Plane small)
{
    Rect part = scaling.part;
    Rect moved = {
        (int32_t)((box.left - part.left) / scale), (int32_t)((box.top - part.top) / scale),
        (int32_t)((box.right - part.left) / scale), (int32_t)((box.bottom - part.top) / scale)};
    return rect_grown(moved, 1, plane_rect(small));
}

/* Where glare, blur or shadow makes all the walls fainter, their ink is raised, up to twofold. */
static bool even_contrast(const Crop *crop, double pitch)
{
    Plane ink = crop->ink, nearby = plane_copy(crop->task, ink);
    if (!nearby.values || !plane_dilate(crop->task, nearby, (uint32_t)pitch + 1))
        return false;
    int paper = (int)crop->paper, full = (int)crop->full - paper, gains[UINT8_MAX + 1];
    for (int strongest = 0; strongest <= UINT8_MAX; strongest++) {
        int contrast = strongest - paper;
        gains[strongest] =
            contrast >= full || 10 * contrast <= 3 * full ? 256 : MIN(256 * full / contrast, 512);
    }
    for (size_t i = 0, size = plane_size(ink); i < size; i++)
        if (ink.values[i] > paper)
            ink.values[i] =
                (uint8_t)(paper + (ink.values[i] - paper) * gains[nearby.values[i]] / 256);
    task_free(crop->task, nearby.values);
    return true;
}

/* Beside thick walls, a hairline is the paper's grid or a crack. It is weakened to a faint line. */
static bool fade_hairlines(const Crop *crop, uint32_t radius)
{
    Task *task = crop->task;
    Plane ink = crop->ink, thick = plane_copy(task, ink);
    if (!thick.values || !plane_erode(task, thick, radius) || !plane_dilate(task, thick, radius))
        return false;
    unsigned faint = crop_threshold(crop) - 1;
    for (size_t i = 0, size = plane_size(ink); i < size; i++)
        ink.values[i] = (uint8_t)MAX(thick.values[i], MIN(ink.values[i], faint));
    task_free(task, thick.values);
    return true;
}

/* Whether a good part of the ink in a box lies deeper than `depth` within a stroke. */
static bool is_thick(const Crop *crop, Plane ink, Rect box, uint32_t depth)
{
    enum { ONE_IN = 4 };
    Plane cores = plane_copy(crop->task, ink);
    if (!cores.values || !plane_erode(crop->task, cores, depth))
        return false;
    Histogram all = plane_histogram(ink, box), deep = plane_histogram(cores, box);
    task_free(crop->task, cores.values);
    unsigned wall = crop_threshold(crop);
    return ONE_IN * histogram_count(&deep, wall) > histogram_count(&all, wall);
}

bool crop_create(Task *task, const Bitmap *bitmap, Plane gray, const Location *location,
                 const Hints *hints, Crop *crop)
{
    Scaling scaling = choose_scaling(gray, location, hints);
    double scale = (double)scaling.average * scaling.darkest / scaling.enlarge;
    scaling.margin = (uint32_t)(MARGIN * location->corridor / scale) + 2;
    Spot corner = {scaling.part.left - scaling.margin * scale,
                   scaling.part.top - scaling.margin * scale};
    *crop = (Crop){task,
                   scale,
                   corner,
                   hints_within(*hints, scale, corner),
                   .margin = scaling.margin,
                   .cut = CLAMP(location->cut, 0.4, 0.55),
                   .has_second_maze = location->has_second_maze,
                   .marks.task = task,
                   .drawings.task = task};
    Plane small = resample(task, gray, scaling);
    if (!small.values)
        return false;

    Rect box = box_within(location->box, scaling, scale, small);
    double walled =
        location->wall / (location->wall + location->corridor); /* the share of the maze's area */
    Histogram grays = plane_histogram(small, box);
    Levels levels = {histogram_quantile(&grays, 0, walled / 4),
                     histogram_quantile(&grays, 0, (1 + walled) / 2)};
    Plane ink = light_ink(
        task, small, (uint32_t)((location->corridor + 1.5 * location->wall) / scale) + 1, levels);
    if (!ink.values)
        return false;
    Histogram inks = plane_histogram(ink, box);
    crop->paper = MIN(histogram_quantile(&inks, 0, (1 - walled) / 2), UINT8_MAX / 2);
    unsigned strong = histogram_quantile(&inks, crop->paper, 1 - walled / 4);
    crop->full = histogram_quantile(&inks, (crop->paper + strong + 1) / 2, 0.7);
    /* Where the box is mostly a dark surround, walls are too few to show in those. */
    crop->full = 3 * crop->full < location->ink ? location->ink : crop->full;

    uint32_t hairline = (uint32_t)(location->wall / scale / THICK_WALL);
    bool has_thick_walls = hairline && is_thick(crop, ink, box, hairline + 1);
    crop->ink = plane_pad(task, ink, scaling.margin);
    task_free(task, small.values);
    task_free(task, ink.values);
    if (!crop->ink.values ||
        !(has_thick_walls ? fade_hairlines(crop, hairline)
                          : even_contrast(crop, (location->wall + location->corridor) / scale)))
        return false;
    crop->bare = plane_copy(task, crop->ink);
    crop->marked = plane_create(task, crop->ink.width, crop->ink.height);
    return task_ok(task) && take_colors(crop, bitmap, gray, scaling);
}

bool crop_admit_hairlines(Crop *crop, Plane walls, const Location *location)
{
    const double most_of_it = 0.7, fainter = 0.65, clearly = 1.15;
    for (int round = 0; round < 2; round++) {
        if (crop->maze.length >= most_of_it * location->length &&
            crop->maze.ink >= crop_level(crop, most_of_it))
            break;
        Crop paler = *crop;
        paler.full = crop->paper + (unsigned)(fainter * (crop->full - crop->paper));
        if (!find_walls(crop->task, walls, crop->margin, crop_threshold(&paler), &crop->hints,
                        &paler.maze))
            return false;
        if (paler.maze.score <= clearly * crop->maze.score)
            break;
        *crop = paler;
    }
    return true;
}

static bool has_green_and_red(const Crop *crop)
{
    size_t counts[HUE_CLEAR + 1] = {0};
    for (size_t i = 0; i < BUFFER_COUNT(&crop->marks, Mark); i++)
        counts[BUFFER_ITEMS(&crop->marks, Mark)[i].hue]++;
    return counts[HUE_GREEN] && counts[HUE_RED] && BUFFER_COUNT(&crop->marks, Mark) <= MOST_DOTS;
}

/* Any texture has something like corridors. Those of a maze are even, clean, and fill it. */
bool crop_shows_maze(const Crop *crop, Plane walls, const Location *location, Plane gray)
{
    const double least_evenness = 0.3, short_evenness = 0.4, most_mottled = 0.29,
                 least_filled = 0.1;
    const double ample_length = 40, least_size = 0.12;
    const MazeWalls *maze = &crop->maze;
    double extent = crop->scale * rect_extent(maze->box);
    if (maze->score <= 0 || 2 * extent < rect_extent(location->box))
        return false;
    Histogram inks = plane_histogram(walls, maze->box);
    double all = (double)histogram_count(&inks, 0);
    double wall = (double)histogram_count(&inks, crop_threshold(crop));
    double stained = (double)histogram_count(&inks, crop_level(crop, 0.2)) - wall;
    /* With ends, a route can show more than the walls alone do. */
    bool has_ends =
        (crop->hints.given[START] && crop->hints.given[GOAL]) || has_green_and_red(crop);
    bool is_long = maze->length >= ample_length;
    return maze->evenness >= (has_ends || is_long ? least_evenness : short_evenness) &&
           ((has_ends && is_long) || stained <= most_mottled * (all - wall)) &&
           maze->length * maze->corridor * (maze->corridor + maze->wall) >= least_filled * all &&
           (is_long || extent >= least_size * rect_extent(plane_rect(gray)));
}
