#include "read/photo/locate.h"

#include "image/light.h"
#include "read/photo/find_walls.h"

#define GLANCE_PIXELS 800000.0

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

/* Walls are mostly strong and thinner than corridors, and the ends are mostly not on them. */
static double weigh(const Survey *survey, Plane ink, unsigned threshold, const Hints *hints)
{
    double strength = survey->ink / 255.0, cut = threshold / fmax(survey->ink, 1);
    double openness = survey->corridor / fmax(survey->wall, 1);
    double score = survey->score * strength * strength *
                   fmax(1 - 5 * (cut - 0.45) * (cut - 0.45), 0.1) *
                   (openness < 1 ? openness * sqrt(openness) : sqrt(fmin(openness, 3)));
    if (is_clutter(survey->box, ink))
        score *= 0.1;
    for (size_t end = 0; end < END_COUNT; end++)
        score *= hints->given[end] && !is_on_floor(ink, threshold, hints->at[end]) ? 0.4 : 1;
    return score;
}

/* The levels of ink that are worth trying: those that give another picture than the last. */
static size_t choose_thresholds(Plane ink, unsigned thresholds[])
{
    static const unsigned levels[] = {150, 100, 60, 28};
    const double alike = 1.2;
    Histogram histogram = plane_histogram(ink, plane_rect(ink));
    unsigned paper = MIN(histogram_quantile(&histogram, 0, 0.1), levels[2]);
    size_t count = 0, last = 0;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        unsigned threshold = paper + levels[i] * (255 - paper) / 255;
        size_t strokes = histogram_count(&histogram, threshold);
        if ((double)strokes > alike * (double)last) {
            thresholds[count++] = threshold;
            last = strokes;
        } else if (i == 1 && count) {
            thresholds[0] = threshold;
        }
    }
    return count;
}

Site site_enlarged(Site site, int32_t factor)
{
    Rect box = site.box;
    site.box = (Rect){box.left * factor, box.top * factor, box.right * factor, box.bottom * factor};
    site.corridor *= factor;
    site.wall *= factor;
    return site;
}

static bool glance(Task *task, Plane gray, uint32_t shrink, const Hints *hints, Site *site)
{
    enum { STROKES_TO_A_SIDE = 24, MOST_THRESHOLDS = 4 };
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
    for (size_t i = 0, count = choose_thresholds(ink, thresholds); i < count; i++) {
        Survey survey;
        if (!survey_take(task, ink, 0, thresholds[i], &near, &survey))
            return false;
        task_free(task, survey.walls.values);
        double score = pow(shrink, SCORE_POWER) * weigh(&survey, ink, thresholds[i], &near);
        Site found = {score, survey.box, survey.corridor, survey.wall,
                      thresholds[i] / fmax(survey.ink, 1)};
        if (score > site->score)
            *site = site_enlarged(found, (int32_t)shrink);
    }
    task_free(task, small.values);
    task_free(task, ink.values);
    return true;
}

bool site_find(Task *task, Plane gray, const Hints *hints, Site *site)
{
    *site = (Site){0};
    uint32_t shrink = (uint32_t)ceil(sqrt((double)plane_size(gray) / GLANCE_PIXELS));
    shrink = MIN(shrink, MIN(gray.width, gray.height));
    if (!glance(task, gray, shrink, hints, site))
        return false;
    return shrink == 1 || site->corridor >= CLEAR_CORRIDOR * shrink ||
           glance(task, gray, shrink / 2, hints, site);
}
