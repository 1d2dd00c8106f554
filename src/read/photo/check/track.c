/*
 * The route is sampled at even steps. The floor's colour under it is what is left once every short
 * dark stretch is bridged, so it follows shadows and tints, but not a line that the route crosses.
 *
 * At each station a ray goes out to either side, and the deepest colour that it meets is taken for
 * the wall there. Single rays run down side passages or hit ornaments, so only quantiles of them
 * are used: over the stations nearby, and over the whole route.
 */
#include "read/photo/check/track.h"

#include <stdlib.h>
#include <string.h>

/* In corridors. */
#define RAY_LENGTH 1.7
#define THICKEST_MEASURED 4.0
#define LONGEST_BRIDGED 1.6

enum { CHANNELS = 3, MOST_STATIONS = 4000, NEARBY = 7 };

/* A depth below this is never a wall. */
#define LEAST_CONTRAST 12

static int ascending(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

/* Sorts the values, and gives the one that `share` of them do not exceed. */
static double quantile_of(double *values, size_t count, double share, double otherwise)
{
    if (!count)
        return otherwise;
    qsort(values, count, sizeof *values, ascending);
    return values[(size_t)(share * (double)(count - 1) + 0.5)];
}

Color track_color(const Track *track, Spot spot)
{
    const Bitmap *bitmap = track->bitmap;
    size_t x = (size_t)(16 * CLAMP(spot.x, 0, bitmap->width - 1.0) + 0.5);
    size_t y = (size_t)(16 * CLAMP(spot.y, 0, bitmap->height - 1.0) + 0.5);
    uint32_t red_and_blue = 0, green = 0;
    for (size_t corner = 0; corner < 4; corner++) {
        uint32_t weight =
            (uint32_t)((corner % 2 ? x % 16 : 16 - x % 16) * (corner / 2 ? y % 16 : 16 - y % 16));
        Color color = weight ? track_pixel(track, x / 16 + corner % 2, y / 16 + corner / 2) : 0;
        red_and_blue += weight * (color & 0xFF00FF);
        green += weight * (color & 0x00FF00);
    }
    return (red_and_blue >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}

Spot track_across(const Track *track, size_t sample)
{
    size_t reach = (size_t)(track->width / 4 / TRACK_STEP) + 1;
    Spot from = track->spots[sample - MIN(sample, reach)];
    Spot to = track->spots[MIN(sample + reach, track->count - 1)];
    double length = spot_distance(from, to);
    return length > 0 ? (Spot){(from.y - to.y) / length, (to.x - from.x) / length} : (Spot){1, 0};
}

static bool take_samples(Track *track, Polyline route)
{
    double shrink = track->bitmap->shrink, ahead = 0;
    size_t most = (size_t)(polyline_length(route) / shrink / TRACK_STEP) + 2;
    track->spots = task_alloc(track->task, most, sizeof(Spot));
    track->colors = task_alloc(track->task, most, sizeof(Color));
    if (!track->spots || !track->colors)
        return false;
    for (size_t i = 0; i < route.count; i++) {
        Spot from = spot_scaled(route.spots[i], 1 / shrink, (Spot){0, 0});
        Spot to = spot_scaled(route.spots[MIN(i + 1, route.count - 1)], 1 / shrink, (Spot){0, 0});
        double length = fmax(spot_distance(from, to), 1e-9);
        while (ahead < length && track->count < most) {
            track->spots[track->count] = spot_between(from, to, ahead / length);
            track->colors[track->count] = track_color(track, track->spots[track->count]);
            track->count++;
            ahead += TRACK_STEP;
        }
        ahead -= length;
    }
    return task_continue(track->task);
}

/* Each value becomes the greatest of the `span` that begin with it, and is then inverted. */
static void spread_and_invert(uint8_t *values, size_t count, size_t span)
{
    for (size_t covered = 1; covered < span; covered *= 2)
        for (size_t i = 0, step = MIN(covered, span - covered); i + step < count; i++)
            values[i] = MAX(values[i], values[i + step]);
    for (size_t i = 0; i < count; i++)
        values[i] = (uint8_t)~values[i];
}

/* A morphological closing of each channel along the route. */
static bool find_floors(Track *track, double longest)
{
    size_t padding = (size_t)(longest / TRACK_STEP) + 1, padded = track->count + 2 * padding;
    uint8_t *values = task_alloc(track->task, padded, 1);
    if (!values)
        return false;
    memset(track->floors, 0, track->count * sizeof(Color));
    for (unsigned channel = 0; channel < CHANNELS; channel++) {
        for (size_t i = 0; i < padded; i++)
            values[i] =
                color_channel(track->colors[MIN(i - MIN(i, padding), track->count - 1)], channel);
        spread_and_invert(values, padded, padding + 1);
        spread_and_invert(values, padded, padding + 1);
        for (size_t i = 0; i < track->count; i++)
            track->floors[i] = track->floors[i] << 8 | values[i];
    }
    task_free(track->task, values);
    return task_continue(track->task);
}

/* If the route is on a dot or a drawn line, the ray first gets clear of that. */
static Side look_aside(const Track *track, size_t sample, Spot way)
{
    Spot from = track->spots[sample];
    Color floor = track->floors[sample];
    int length = (int)(RAY_LENGTH * track->width / TRACK_STEP) + 2, first = 0, deepest = 0;
    int own = track_depth(track, sample);
    Side side = {0};
    for (int step = 1; step <= length; step++) {
        Color color = track_color(track, spot_step(from, way, step * TRACK_STEP));
        int depth = depth_below(floor, color);
        if (!first && (own < LEAST_CONTRAST || 2 * depth < own || 4 * step > length))
            first = step;
        if (first && depth > deepest) {
            deepest = depth;
            side.color = color;
        }
    }
    side.depth = deepest;
    double edge = CLAMP(1.2 * track->pattern, 0.4 * deepest, 0.75 * deepest);
    for (int step = first; deepest && step * TRACK_STEP < THICKEST_MEASURED * track->width + 2;
         step++) {
        Spot at = spot_step(from, way, step * TRACK_STEP);
        if (depth_below(floor, track_color(track, at)) < edge) {
            if (side.thickness > 0)
                break;
            continue;
        }
        side.distance = side.thickness > 0 ? side.distance : (step - 0.5) * TRACK_STEP;
        side.thickness += TRACK_STEP;
    }
    return side;
}

typedef enum { DEPTH, THICKNESS, WIDTH } Measure;

/* Lists a measure of the walls at some stations, and returns how many there are. */
static size_t list_measure(const Station *first, const Station *end, Measure measure, double *list)
{
    size_t count = 0;
    for (const Station *station = first; station < end; station++) {
        const Side *sides = station->sides;
        if (measure == WIDTH && sides[0].has_wall && sides[1].has_wall)
            list[count++] = sides[0].distance + sides[1].distance;
        for (size_t i = 0; measure != WIDTH && i < 2; i++)
            if (sides[i].has_wall)
                list[count++] = measure == DEPTH ? sides[i].depth : sides[i].thickness;
    }
    return count;
}

static void find_usual_colors(Track *track)
{
    Histogram floors[CHANNELS] = {0}, walls[CHANNELS] = {0};
    for (size_t i = 0; i < track->station_count; i++) {
        const Station *station = &track->stations[i];
        for (unsigned channel = 0; channel < CHANNELS; channel++) {
            floors[channel].counts[color_channel(track->floors[station->sample], channel)]++;
            for (const Side *side = station->sides; side < station->sides + 2; side++)
                walls[channel].counts[color_channel(side->color, channel)] += side->has_wall;
        }
    }
    for (unsigned channel = 0; channel < CHANNELS; channel++) {
        track->floor = track->floor << 8 | histogram_quantile(&floors[channel], 0, 0.5);
        track->wall = track->wall << 8 | histogram_quantile(&walls[channel], 0, 0.5);
    }
}

/* A pattern shows in most stretches of a corridor's length, and a flaw in few. */
static double measure_pattern(const Track *track, double *list)
{
    size_t stretch = 2 * track->spacing, count = track->count / stretch;
    for (size_t i = 0; i < count * stretch; i++)
        list[i / stretch] = fmax(i % stretch ? list[i / stretch] : 0, track_depth(track, i));
    return count < NEARBY ? 0 : quantile_of(list, count, 0.65, 0);
}

static void sum_up(Track *track, double *list)
{
    Station *first = track->stations, *end = first + track->station_count;
    for (size_t i = 0; i < 2 * track->station_count; i++)
        list[i] = first[i / 2].sides[i % 2].depth;
    double strong = quantile_of(list, 2 * track->station_count, 0.9, 0);
    double least = fmax(CLAMP(1.4 * track->pattern, 0.25 * strong, 0.8 * strong), LEAST_CONTRAST);
    for (size_t i = 0; i < 2 * track->station_count; i++)
        first[i / 2].sides[i % 2].has_wall = first[i / 2].sides[i % 2].depth >= least;

    /* A ray that meets a wall aslant, or misses the nearest, makes it seem thicker or farther. */
    track->contrast = quantile_of(list, list_measure(first, end, DEPTH, list), 0.5, UINT8_MAX);
    track->thickness = quantile_of(list, list_measure(first, end, THICKNESS, list), 0.3, 0);
    track->width =
        CLAMP(quantile_of(list, list_measure(first, end, WIDTH, list), 0.3, track->width),
              0.4 * track->width, 1.7 * track->width);
    for (size_t i = 0; i < track->station_count; i++) {
        const Station *from = first + i - MIN(i, NEARBY);
        const Station *to = first + MIN(i + NEARBY + 1, track->station_count);
        first[i].contrast =
            track_has_pattern(track)
                ? track->contrast
                : quantile_of(list, list_measure(from, to, DEPTH, list), 0.4, track->contrast);
        double width = quantile_of(list, list_measure(from, to, WIDTH, list), 0.3, track->width);
        first[i].width = CLAMP(width, 0.4 * track->width, 1.15 * track->width);
    }
    find_usual_colors(track);
}

bool track_lay(Task *task, const Bitmap *bitmap, const Claim *claim, Track *track)
{
    *track = (Track){task, bitmap, claim->has_light_walls ? 0xFFFFFF : 0,
                     fmax(claim->corridor / bitmap->shrink, 2)};
    track->width = track->corridor;
    track->may_be_shaded = claim->may_be_shaded;
    track->has_solution = claim->has_solution;
    track->solution =
        track_color(track, spot_scaled(claim->on_solution, 1.0 / bitmap->shrink, (Spot){0, 0}));
    if (!take_samples(track, claim->route))
        return false;
    track->spacing = MAX((size_t)(track->width / 2 / TRACK_STEP), track->count / MOST_STATIONS) + 1;
    track->station_count = (track->count + track->spacing - 1) / track->spacing;
    track->floors = task_alloc(task, track->count, sizeof(Color));
    track->stations = task_alloc(task, track->station_count, sizeof(Station));
    double *list = task_alloc(task, 2 * track->station_count, sizeof *list);
    if (!task_ok(task) || !find_floors(track, LONGEST_BRIDGED * track->width))
        return false;
    track->pattern = measure_pattern(track, list);
    for (size_t i = 0; i < track->station_count; i++) {
        size_t sample = MIN(i * track->spacing + track->spacing / 2, track->count - 1);
        Spot across = track_across(track, sample), back = {-across.x, -across.y};
        track->stations[i] =
            (Station){sample, {look_aside(track, sample, across), look_aside(track, sample, back)}};
    }
    sum_up(track, list);
    return task_continue(task);
}
