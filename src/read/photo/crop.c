#include "read/photo/crop.h"

#include "image/light.h"

/* Widths in the close-up's pixels. Wider costs time; in narrower, a pinhole is like a passage. */
#define AMPLE_CORRIDOR 10.0
#define LEAST_CORRIDOR 6.0
#define AMPLE_WALL 2.5
#define THICK_WALL 6.0

#define AMPLE_SIDE 450
#define MOST_ENLARGED_PIXELS 6e6

/* In corridors: what is taken around the maze, for its signs, and the blank that is added. */
#define SURROUND 4
#define MARGIN 2

/* Averaging evens out noise and graph paper, and then taking the darkest keeps thin walls. */
typedef struct {
    Rect part;
    uint32_t average, darkest, enlarge, margin;
} Framing;

static Framing frame(Plane gray, const Site *site)
{
    Rect part = rect_grown(site->box, (int32_t)(SURROUND * site->corridor), plane_rect(gray));
    double shrink = fmin(site->corridor / AMPLE_CORRIDOR, rect_extent(part) / (double)AMPLE_SIDE);
    shrink = CLAMP(shrink, 1, rect_breadth(part));
    double area = (double)(part.right - part.left) * (part.bottom - part.top);
    double enlarge = fmin(ceil(LEAST_CORRIDOR / site->corridor), sqrt(MOST_ENLARGED_PIXELS / area));
    Framing framing = {part, .average = (uint32_t)CLAMP(site->wall / AMPLE_WALL, 1, shrink)};
    framing.darkest = (uint32_t)shrink / framing.average;
    framing.enlarge =
        (uint32_t)CLAMP(fmin(enlarge, PLANE_MOST_SIDE / 4.0 / rect_extent(part)), 1, 4);
    return framing;
}

static Plane resample(Task *task, Plane gray, Framing framing)
{
    Plane first = plane_shrink(task, gray, framing.part, framing.average, BY_MEAN);
    if (!first.values || (framing.darkest == 1 && framing.enlarge == 1))
        return first;
    Plane second = framing.enlarge > 1
                       ? plane_enlarge(task, first, framing.enlarge)
                       : plane_shrink(task, first, plane_rect(first), framing.darkest, BY_LEAST);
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

/* A pixel has the colour of the darkest that it stands for, as it has that one's ink. */
static bool take_colors(Closeup *closeup, const Bitmap *bitmap, Plane gray, Framing framing)
{
    Plane ink = closeup->ink;
    size_t side = (size_t)framing.average * framing.darkest, margin = framing.margin;
    closeup->colors = task_zalloc(closeup->task, plane_size(ink), sizeof(Color));
    for (size_t y = margin; closeup->colors && y + margin < ink.height; y++) {
        size_t top = (size_t)framing.part.top + (y - margin) * side / framing.enlarge;
        for (uint32_t x = 0; x + 2 * margin < ink.width; x++) {
            size_t left = (size_t)framing.part.left + x / framing.enlarge * side;
            closeup->colors[y * ink.width + margin + x] =
                bitmap->colors[darkest_in_block(gray, top * gray.width + left, side)];
        }
    }
    return task_continue(closeup->task);
}

static Rect box_within(Rect box, Framing framing, double scale, Plane small)
{
    Rect part = framing.part;
    Rect moved = {
        (int32_t)((box.left - part.left) / scale), (int32_t)((box.top - part.top) / scale),
        (int32_t)((box.right - part.left) / scale), (int32_t)((box.bottom - part.top) / scale)};
    return rect_grown(moved, 1, plane_rect(small));
}

/* Where glare, blur or shadow makes all the walls fainter, their ink is raised, up to twofold. */
static bool even_contrast(const Closeup *closeup, double pitch)
{
    Plane ink = closeup->ink, nearby = plane_copy(closeup->task, ink);
    if (!nearby.values || !plane_dilate(closeup->task, nearby, (uint32_t)pitch + 1))
        return false;
    int paper = (int)closeup->paper, full = (int)closeup->full - paper, gains[UINT8_MAX + 1];
    for (int strongest = 0; strongest <= UINT8_MAX; strongest++) {
        int contrast = strongest - paper;
        gains[strongest] =
            contrast >= full || 10 * contrast <= 3 * full ? 256 : MIN(256 * full / contrast, 512);
    }
    for (size_t i = 0, size = plane_size(ink); i < size; i++)
        if (ink.values[i] > paper)
            ink.values[i] =
                (uint8_t)(paper + (ink.values[i] - paper) * gains[nearby.values[i]] / 256);
    task_free(closeup->task, nearby.values);
    return true;
}

/* Beside thick walls, a hairline is the paper's ruling or a crack. It is left as a faint line. */
static bool fade_hairlines(const Closeup *closeup, uint32_t radius)
{
    Task *task = closeup->task;
    Plane ink = closeup->ink, thick = plane_copy(task, ink);
    if (!thick.values || !plane_erode(task, thick, radius) || !plane_dilate(task, thick, radius))
        return false;
    unsigned faint = closeup_threshold(closeup) - 1;
    for (size_t i = 0, size = plane_size(ink); i < size; i++)
        ink.values[i] = (uint8_t)MAX(thick.values[i], MIN(ink.values[i], faint));
    task_free(task, thick.values);
    return true;
}

/* Whether a good part of the ink in a box lies deeper than `depth` within a stroke. */
static bool is_thick(const Closeup *closeup, Plane ink, Rect box, uint32_t depth)
{
    enum { ONE_IN = 4 };
    Plane cores = plane_copy(closeup->task, ink);
    if (!cores.values || !plane_erode(closeup->task, cores, depth))
        return false;
    Histogram all = plane_histogram(ink, box), deep = plane_histogram(cores, box);
    task_free(closeup->task, cores.values);
    unsigned wall = closeup_threshold(closeup);
    return ONE_IN * histogram_count(&deep, wall) > histogram_count(&all, wall);
}

bool closeup_take(Task *task, const Bitmap *bitmap, Plane gray, const Site *site,
                  const Hints *hints, Closeup *closeup)
{
    Framing framing = frame(gray, site);
    double scale = (double)framing.average * framing.darkest / framing.enlarge;
    framing.margin = (uint32_t)(MARGIN * site->corridor / scale) + 2;
    Spot corner = {framing.part.left - framing.margin * scale,
                   framing.part.top - framing.margin * scale};
    *closeup = (Closeup){task,
                         scale,
                         corner,
                         hints_within(*hints, scale, corner),
                         .margin = framing.margin,
                         .cut = CLAMP(site->cut, 0.4, 0.55),
                         .signs.task = task};
    Plane small = resample(task, gray, framing);
    if (!small.values)
        return false;

    Rect box = box_within(site->box, framing, scale, small);
    double walled = site->wall / (site->wall + site->corridor); /* the share of the maze's area */
    Histogram grays = plane_histogram(small, box);
    Levels levels = {histogram_quantile(&grays, 0, walled / 4),
                     histogram_quantile(&grays, 0, (1 + walled) / 2)};
    Plane ink =
        light_ink(task, small, (uint32_t)((site->corridor + 1.5 * site->wall) / scale) + 1, levels);
    if (!ink.values)
        return false;
    Histogram inks = plane_histogram(ink, box);
    closeup->paper = MIN(histogram_quantile(&inks, 0, (1 - walled) / 2), UINT8_MAX / 2);
    unsigned strong = histogram_quantile(&inks, closeup->paper, 1 - walled / 4);
    closeup->full = histogram_quantile(&inks, (closeup->paper + strong + 1) / 2, 0.7);

    uint32_t hairline = (uint32_t)(site->wall / scale / THICK_WALL);
    bool has_thick_walls = hairline && is_thick(closeup, ink, box, hairline + 1);
    closeup->ink = plane_pad(task, ink, framing.margin);
    task_free(task, small.values);
    task_free(task, ink.values);
    if (!closeup->ink.values ||
        !(has_thick_walls ? fade_hairlines(closeup, hairline)
                          : even_contrast(closeup, (site->wall + site->corridor) / scale)))
        return false;
    closeup->bare = plane_copy(task, closeup->ink);
    closeup->marked = plane_create(task, closeup->ink.width, closeup->ink.height);
    return task_ok(task) && take_colors(closeup, bitmap, gray, framing);
}

/* Any texture has something like corridors. Those of a maze are even, clean, and fill it. */
bool closeup_shows_maze(const Closeup *closeup, Plane walls, const Site *site, Plane gray)
{
    const double least_evenness = 0.3, most_mottled = 0.29, least_filled = 0.1;
    const double ample_length = 40, least_size = 0.12;
    const Survey *maze = &closeup->maze;
    double extent = closeup->scale * rect_extent(maze->box);
    if (maze->score <= 0 || 2 * extent < rect_extent(site->box))
        return false;
    Histogram inks = plane_histogram(walls, maze->box);
    double all = (double)histogram_count(&inks, 0);
    double wall = (double)histogram_count(&inks, closeup_threshold(closeup));
    double stained = (double)histogram_count(&inks, closeup_level(closeup, 0.2)) - wall;
    return maze->evenness >= least_evenness && stained <= most_mottled * (all - wall) &&
           maze->length * maze->corridor * (maze->corridor + maze->wall) >= least_filled * all &&

           (maze->length >= ample_length || extent >= least_size * rect_extent(plane_rect(gray)));
}
