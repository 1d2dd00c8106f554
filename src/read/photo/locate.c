/*
 * Looks for walls in a small copy of the picture, at a few thresholds of ink, and keeps the result
 * that scores best. If the corridors are then so narrow that the copy may have lost them, it looks
 * again in one of twice the size.
 */
#include "read/photo/locate.h"

#include "image/light.h"
#include "read/photo/find_walls.h"

#define SMALL_COPY_PIXELS 800000.0

/* In a smaller copy, corridors that are narrower than this may have been lost. */
#define CLEAR_CORRIDOR 4.0

static bool is_on_floor(Plane ink, unsigned threshold, Spot spot)
{
    return ink.values[plane_index(ink, spot)] < threshold;
}

/* What runs off the picture's edge, yet fills little of it, is more likely part of the desk. */
static bool is_clutter(Rect box, Plane plane)
{
    Rect all = plane_rect(plane);
    double area = (double)(box.right - box.left) * (box.bottom - box.top);
    return !rect_holds(rect_grown(all, -1, all), box) && area < 0.4 * (double)plane_size(plane);
}

/*
 * The walls' score, adjusted for what is usual: walls are strong and thinner than corridors, and
 * the ends are not on them.
 */
static double weigh(const MazeWalls *maze, Plane ink, unsigned threshold, const Hints *hints)
{
    double strength = maze->ink / 255.0, cut = threshold / fmax(maze->ink, 1);
    double openness = maze->corridor / fmax(maze->wall, 1);
    double score = maze->score * strength * strength *
                   fmax(1 - 5 * (cut - 0.45) * (cut - 0.45), 0.1) *
                   (openness < 1 ? openness * sqrt(openness) : sqrt(fmin(openness, 3)));
    if (is_clutter(maze->box, ink))
        score *= 0.1;
    for (size_t end = 0; end < END_COUNT; end++)
        score *= hints->given[end] && !is_on_floor(ink, threshold, hints->at[end]) ? 0.4 : 1;
    return score;
}

enum { MOST_THRESHOLDS = 4 };

/*
 * Lists the thresholds, and returns how many come first as the likeliest: those that let in clearly
 * more ink than the one before.
 */
static size_t choose_thresholds(Plane ink, unsigned thresholds[MOST_THRESHOLDS])
{
    static const unsigned levels[MOST_THRESHOLDS] = {150, 100, 60, 28};
    const double alike = 1.2;
    Histogram histogram = plane_histogram(ink, plane_rect(ink));
    unsigned paper = MIN(histogram_quantile(&histogram, 0, 0.1), levels[2]);
    size_t count = 0, last = 0, spare = MOST_THRESHOLDS;
    for (size_t i = 0; i < MOST_THRESHOLDS; i++) {
        unsigned threshold = paper + levels[i] * (255 - paper) / 255;
        size_t strokes = histogram_count(&histogram, threshold);
        if ((double)strokes > alike * (double)last) {
            thresholds[count++] = threshold;
            last = strokes;
        } else if (i == 1 && count) {
            thresholds[--spare] = thresholds[0];
            thresholds[0] = threshold;
        } else {
            thresholds[--spare] = threshold;
        }
    }
    return count;
}

Location location_enlarged(Location location, int32_t factor)
{
    Rect box = location.box;
    location.box =
        (Rect){box.left * factor, box.top * factor, box.right * factor, box.bottom * factor};
    location.corridor *= factor;
    location.wall *= factor;
    return location;
}

static bool locate_in_copy(Task *task, Plane gray, uint32_t shrink, const Hints *hints,
                           Location *location)
{
    enum { STROKES_TO_A_SIDE = 24, AMPLE_LENGTH = 25 };
    Plane small = plane_shrink(task, gray, plane_rect(gray), shrink, BY_MEAN);
    if (!small.values)
        return false;
    Histogram grays = plane_histogram(small, plane_rect(small));
    Levels levels = {histogram_quantile(&grays, 0, 0.01), histogram_quantile(&grays, 0, 0.9)};
    Plane ink =
        light_ink(task, small, MIN(small.width, small.height) / STROKES_TO_A_SIDE + 1, levels);
    if (!ink.values)
        return false;
    Hints near = hints_within(*hints, shrink, (Spot){0, 0});
    unsigned thresholds[MOST_THRESHOLDS];
    for (size_t i = 0, count = choose_thresholds(ink, thresholds); i < MOST_THRESHOLDS; i++) {
        /* Beside a bold border, hairlines add little ink. */
        if (i >= count && (location->length >= AMPLE_LENGTH || i > count))
            break;
        MazeWalls maze;
        if (!find_walls(task, ink, 0, thresholds[i], &near, &maze))
            return false;
        task_free(task, maze.walls.values);
        double score = pow(shrink, SCORE_POWER) * weigh(&maze, ink, thresholds[i], &near);
        Location found = {score,         maze.length,         maze.box,
                          maze.corridor, maze.wall,           thresholds[i] / fmax(maze.ink, 1),
                          maze.ink,      maze.has_second_maze};
        if (score > location->score)
            *location = location_enlarged(found, (int32_t)shrink);
    }
    task_free(task, small.values);
    task_free(task, ink.values);
    return true;
}

bool locate_maze(Task *task, Plane gray, const Hints *hints, Location *location)
{
    *location = (Location){0};
    uint32_t shrink = (uint32_t)ceil(sqrt((double)plane_size(gray) / SMALL_COPY_PIXELS));
    shrink = MIN(shrink, MIN(gray.width, gray.height));
    if (!locate_in_copy(task, gray, shrink, hints, location))
        return false;
    return shrink == 1 || location->corridor >= CLEAR_CORRIDOR * shrink ||
           locate_in_copy(task, gray, shrink / 2, hints, location);
}
