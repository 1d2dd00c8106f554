/*
 * A route may pass over a speck, a dot or a drawn solution, and graze a corner. A *barrier* is
 * different: it reaches across the corridor. So wherever the route is on ink, or has ink close on
 * both sides, that ink is flooded to see how far it goes to the left and to the right.
 *
 * What counts as ink is a share of the depth of the walls nearby, so a wall that glare has faded
 * still bars the way. The share is raised where the floor has a pattern, such as graph paper.
 */
#include "read/photo/check/barriers.h"

#include "base/flood_fill.h"

/* Shares of the walls' depth. */
#define FAINTEST_INK 0.22
#define DEEPEST_TINT 0.5
#define SURE_INK 0.75

/* The depth that compression alone can give. */
#define NOISE 18

/* Shares of the corridor's width. */
#define FLOOD_RADIUS 0.62
#define BARRING 0.78
#define CRACK 0.26

typedef struct {
    const Track *track;
    FloodFill fill; /* a square, with the route in its middle */
} BarrierFinder;

/* A solution whose colour is known bars nothing, even where the route takes a short cut over it. */
static bool is_solution(const Track *track, Color color)
{
    enum { ALIKE = 40 };
    return track->has_solution &&
           MAX(depth_below(color, track->solution), depth_below(track->solution, color)) < ALIKE;
}

/* In very narrow corridors, the walls' blur darkens the floor too. */
static double least_ink(const Track *track, const Station *station)
{
    const double above_pattern = 2, sharp_width = 4;
    double faintest = FAINTEST_INK + 0.13 * fmax(sharp_width - station->width, 0);
    faintest = track->may_be_shaded ? fmax(faintest, DEEPEST_TINT) : faintest;
    return CLAMP(fmin(above_pattern * track->pattern, (track->pattern + station->contrast) / 2),
                 fmax(faintest * station->contrast, fmin(NOISE, 0.4 * station->contrast)),
                 SURE_INK * station->contrast);
}

/* How far the route stays on the ink that is deepest at a sample. */
static double stroke_length(const Track *track, size_t sample)
{
    int least = track_depth(track, sample) / 2;
    size_t first = sample, end = sample;
    while (first > 0 && track_depth(track, first - 1) >= least)
        first--;
    while (end < track->count && track_depth(track, end) >= least)
        end++;
    return (double)(end - first) * TRACK_STEP;
}

/* A line of the paper's grid is much thinner than a wall, and a shadow is broad and weak. */
static bool is_part_of_floor(const Track *track, size_t sample)
{
    const Station *station = track_station(track, sample);
    double length = stroke_length(track, sample);
    if (track_has_pattern(track) && track->pattern < SURE_INK * track->contrast &&
        length < 0.45 * track->thickness)
        return true;
    double share = track_depth(track, sample) / station->contrast;
    return share < 0.62 &&
           length > fmax((1 + 2 * share) * track->thickness + 1, 0.15 * station->width);
}

/* Whether the ink at these spots, and what it joins, reaches across the corridor at a sample. */
static bool reaches_across(BarrierFinder *finder, size_t sample, const Spot seeds[2], double least)
{
    const Track *track = finder->track;
    FloodFill *fill = &finder->fill;
    Spot middle = track->spots[sample], across = track_across(track, sample);
    double width = track_station(track, sample)->width, reach[2] = {0, 0};
    int32_t half = (int32_t)fill->width / 2;
    int32_t left = (int32_t)middle.x - half, top = (int32_t)middle.y - half;
    flood_fill_clear(fill);
    for (size_t i = 0; i < 8; i++)
        flood_fill_add(fill, (int32_t)floor(seeds[i / 4].x) + (int32_t)(i % 2) - left,
                       (int32_t)floor(seeds[i / 4].y) + (int32_t)(i / 2 % 2) - top);
    for (int32_t x = 0, y = 0; flood_fill_next(fill, &x, &y);) {
        Spot at = {left + x, top + y};
        if (!track_shows(track, at) || spot_distance(at, middle) > FLOOD_RADIUS * width + 0.5)
            continue;
        Color color = track_pixel(track, (size_t)at.x, (size_t)at.y);
        if (depth_below(track->floors[sample], color) < least || is_solution(track, color))
            continue;
        double aside = (at.x - middle.x) * across.x + (at.y - middle.y) * across.y;
        reach[aside > 0] = fmax(reach[aside > 0], fabs(aside) + 0.5);
        for (int32_t i = 0; i < 9; i++)
            flood_fill_add(fill, x + i % 3 - 1, y + i / 3 - 1);
    }
    return fmin(reach[0], 0.5 * width) + fmin(reach[1], 0.5 * width) >= BARRING * width;
}

/* Whether two inks darken the floor's channels in about the same proportions. */
static bool have_one_hue(Color floor, Color a, Color b)
{
    const double alike = 0.96;
    double product = 0, squares[2] = {0, 0};
    for (unsigned channel = 0; channel < 3; channel++) {
        double one = color_channel(floor, channel) - color_channel(a, channel);
        double other = color_channel(floor, channel) - color_channel(b, channel);
        product += one * other;
        squares[0] += one * one;
        squares[1] += other * other;
    }
    return product >= alike * sqrt(squares[0] * squares[1]);
}

/* A drawn solution has another hue than the walls, and stays with the route. */
static bool is_drawn_line(const Track *track, size_t sample)
{
    enum { FOLLOWED = 16 };
    Color floor = track->floor, ink = track->colors[sample];
    if (have_one_hue(floor, ink, track->wall))
        return false;
    size_t own = (size_t)(track_station(track, sample) - track->stations), looks = 0, finds = 0;
    for (size_t i = own - MIN(own, FOLLOWED); i <= own + FOLLOWED && i < track->station_count;
         i++, looks++) {
        const Station *station = &track->stations[i];
        Spot across = track_across(track, station->sample);
        bool found = false;
        for (int reach = (int)(0.42 * track->corridor), aside = -reach; aside <= reach; aside++) {
            Color color =
                track_color(track, spot_step(track->spots[station->sample], across, aside));
            found |= 2 * depth_below(floor, color) > depth_below(floor, ink) &&
                     have_one_hue(floor, color, ink);
        }
        finds += found;
    }
    return 3 * finds >= 2 * looks;
}

/* Whether there is ink so close on both sides that the way between is only a crack. */
static bool is_squeezed(const Track *track, size_t sample, double least, Spot sides[2])
{
    Spot across = track_across(track, sample);
    int left = (int)(CRACK * track_station(track, sample)->width / TRACK_STEP) + 1;
    for (int side = 0; side < 2; side++) {
        for (int step = 1;; step++) {
            if (--left < 0)
                return false;
            sides[side] =
                spot_step(track->spots[sample], across, (2 * side - 1) * step * TRACK_STEP);
            if (depth_below(track->floors[sample], track_color(track, sides[side])) >= least)
                break;
        }
    }
    return true;
}

/* A wall too thick to show as a dark stretch is known by its colour, and by having no sides. */
static bool is_within_wall(const Track *track, size_t sample)
{
    const Station *station = track_station(track, sample);
    Color color = track->floors[sample];
    return sample == station->sample && !station->sides[0].has_wall &&
           !station->sides[1].has_wall &&
           depth_below(track->floor, color) > SURE_INK * track->contrast &&
           depth_below(color, track->wall) < (1 - SURE_INK) * track->contrast;
}

static DoubtKind doubt_at(BarrierFinder *finder, size_t sample, bool is_first)
{
    const Track *track = finder->track;
    const Station *station = track_station(track, sample);
    double contrast = station->contrast, least = least_ink(track, station);
    int depth = track_depth(track, sample);
    Spot seeds[] = {track->spots[sample], track->spots[sample]};
    if (is_solution(track, track->colors[sample]))
        return DOUBT_NONE;
    if (is_within_wall(track, sample))
        return DOUBT_BARRED;
    if (depth >= least) {
        bool is_peak = (is_first || depth > track_depth(track, sample - 1)) &&
                       (sample + 1 == track->count || depth >= track_depth(track, sample + 1));
        return is_peak && !is_part_of_floor(track, sample) &&
                       reaches_across(finder, sample, seeds, 0.6 * fmin(depth, contrast)) &&
                       !is_drawn_line(track, sample)
                   ? DOUBT_BARRED
                   : DOUBT_NONE;
    }
    least = fmax(least, 0.5 * contrast);
    return !track_has_pattern(track) && is_squeezed(track, sample, least, seeds) &&
                   reaches_across(finder, sample, seeds, least)
               ? DOUBT_NARROW
               : DOUBT_NONE;
}

bool barriers_find(const Track *track, size_t first, size_t end, Doubt *doubt)
{
    BarrierFinder finder = {track};
    uint32_t side = 2 * (uint32_t)track->width + 5;
    if (!flood_fill_create(track->task, side, side, &finder.fill))
        return false;
    for (size_t i = first; i < end && !doubt->kind && !task_interrupted(track->task, i); i++)
        *doubt = (Doubt){doubt_at(&finder, i, i == first), track->spots[i]};
    flood_fill_free(&finder.fill);
    return task_ok(track->task);
}
