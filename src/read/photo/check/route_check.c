/*
 * Lays a route over the picture as it was posted, and asks what a person would:
 *
 *   Does it begin and end where the query says, or at the green and the red dot?
 *   Is it in the corridors, and not inside the walls?
 *   Does it stay within the maze?
 *   Does anything lie across it? (barriers.c)
 *
 * Nothing here uses a reader's ink, walls or thresholds. What floor and wall look like is measured
 * afresh along the route (track.c), so a reader's mistake is not simply repeated.
 */
#include "read/photo/check/route_check.h"

#include "read/photo/check/barriers.h"
#include "read/photo/check/plain_marks.h"

#include <string.h>

/* In corridors. */
#define FARTHEST_MOVE 1.5
#define LONGEST_APPROACH 10.0 /* from an end that is outside */
#define LONGEST_UNWALLED 2.5
#define END_ZONE 0.6 /* a mark may reach across the corridor this near to an end */

static Spot end_of(const Claim *claim, size_t end)
{
    return claim->route.spots[end == START ? 0 : claim->route.count - 1];
}

bool route_check_ends(Task *task, const Bitmap *bitmap, const Hints *hints, const Claim *claim,
                      Doubt *doubt)
{
    *doubt = (Doubt){DOUBT_NONE};
    for (size_t end = 0; end < END_COUNT && !doubt->kind; end++) {
        /* A tap on a screen may land a little outside the picture. */
        Spot stated = {fmin(hints->at[end].x, bitmap->width * bitmap->shrink),
                       fmin(hints->at[end].y, bitmap->height * bitmap->shrink)};
        if (hints->given[end] &&
            spot_distance(end_of(claim, end), stated) > FARTHEST_MOVE * claim->corridor + 1)
            *doubt = (Doubt){DOUBT_MOVED, hints->at[end]};
    }
    Rect marks[END_COUNT];
    if (hints->given[START] || hints->given[GOAL] ||
        !plain_marks_find(task, bitmap, claim->maze, claim->corridor, marks))
        return task_ok(task);
    for (size_t end = 0; end < END_COUNT && !doubt->kind; end++) {
        double reach = rect_distance(claim->maze, rect_center(marks[end])) > 0 ? 4 : 2;
        if (rect_distance(marks[end], end_of(claim, end)) > reach * claim->corridor)
            *doubt = (Doubt){DOUBT_MARKS,
                             rect_center(marks[end]),
                             {rect_center(marks[START]), rect_center(marks[GOAL])}};
    }
    return true;
}

/* Whether most of the picture's edge looks more like the walls than like the floor. */
static bool paper_is_like_wall(const Track *track)
{
    enum { SAMPLES_A_SIDE = 32 };
    size_t right = track->bitmap->width - 1, bottom = track->bitmap->height - 1, count = 0;
    for (size_t i = 0; i < SAMPLES_A_SIDE; i++) {
        size_t x = i * right / SAMPLES_A_SIDE, y = i * bottom / SAMPLES_A_SIDE;
        const Color edge[] = {track_pixel(track, x, 0), track_pixel(track, x, bottom),
                              track_pixel(track, 0, y), track_pixel(track, right, y)};
        for (size_t side = 0; side < COUNT_OF(edge); side++)
            count += depth_below(track->floor, edge[side]) > track->contrast / 2;
    }
    return count > (size_t)2 * SAMPLES_A_SIDE;
}

/*
 * The walls of a maze form a maze too. But walls are thin, or else the paper round them has the
 * floor's colour. Bold dark walls on a dark ground are common enough to be believed.
 */
static bool may_be_in_walls(const Track *track, const Hints *hints, const Claim *claim)
{
    double boldness = track->thickness / track->width;
    bool is_settled = true; /* by two ends that were given on the floor */
    for (size_t end = 0; end < END_COUNT; end++)
        is_settled &= hints->given[end] && spot_distance(hints->at[end], end_of(claim, end)) <
                                               0.25 * claim->corridor + 1;
    if (hints->shade != WALLS_UNKNOWN || claim->ends_on_marks)
        return false;
    if (claim->has_light_walls && boldness > 2)
        return true;
    return !is_settled && boldness > (claim->has_light_walls ? 0.6 : 2.5) &&
           paper_is_like_wall(track);
}

/* Whether a ray gets to the picture's edge, and that is too far off to stand for an outer wall. */
static bool escapes(const Track *track, size_t sample, Spot way)
{
    for (int step = 0;; step++) {
        Spot at = spot_step(track->spots[sample], way, step * TRACK_STEP);
        if (!track_shows(track, at))
            return step * TRACK_STEP > 0.8 * track->width;
        Color color = track_pixel(track, (size_t)(at.x + 0.5), (size_t)(at.y + 0.5));
        if (depth_below(track->floors[sample], color) > 0.35 * track->contrast)
            return false;
    }
}

/* Beside the outer wall, nearly half of all directions lead out of the picture. */
static bool is_outside(const Track *track, Rect maze, const Station *station)
{
    enum { RAYS = 24, MANY = 9 };
    size_t count = 0;
    if (rect_distance(maze, spot_scaled(track->spots[station->sample], track->bitmap->shrink,
                                        (Spot){0, 0})) > 0)
        return true;
    if (station->sides[0].has_wall && station->sides[1].has_wall)
        return false;
    for (int ray = 0; ray < RAYS && count + (size_t)(RAYS - ray) >= MANY; ray++)
        count += escapes(track, station->sample,
                         spot_toward((Spot){0, 0}, 2 * M_PI * (ray + 0.5) / RAYS, 1));
    return count >= MANY;
}

/* Only an approach, from an end that lies before its opening, may be outside. */
static Doubt check_inside(const Track *track, Rect maze)
{
    double apart = (double)track->spacing * TRACK_STEP / track->width;
    size_t run = 0, count = track->station_count;
    for (size_t i = 0; i <= count && task_continue(track->task); i++) {
        if (i < count && is_outside(track, maze, &track->stations[i])) {
            run++;
            continue;
        }
        bool is_approach = run == i || i == count;
        if (run == count ||
            (double)run * apart > (is_approach ? LONGEST_APPROACH : LONGEST_UNWALLED))
            return (Doubt){DOUBT_OUTSIDE, track->spots[track->stations[i - 1 - run / 2].sample]};
        run = 0;
    }
    return (Doubt){DOUBT_NONE};
}

static bool is_exempt(const Track *track, const Hints *hints, const Claim *claim, size_t sample)
{
    double shrink = track->bitmap->shrink;
    Spot at = spot_scaled(track->spots[sample], shrink, (Spot){0, 0});
    const size_t samples_from[END_COUNT] = {sample, track->count - 1 - sample};
    for (size_t end = 0; end < END_COUNT; end++) {
        double way = (double)samples_from[end] * TRACK_STEP;
        /* An approach may lead over the word or the arrow that marks the end. */
        bool is_approach = rect_distance(claim->maze, end_of(claim, end)) > 0 &&
                           rect_distance(claim->maze, at) > 0 &&
                           way * shrink < LONGEST_APPROACH * claim->corridor;
        if (is_approach ||
            (claim->markers[end].right && rect_distance(claim->markers[end], at) < 3 * shrink) ||
            way <= fmax(END_ZONE * track->width, 1.3 * claim->mark_radii[end] / shrink + 1))
            return true;
    }
    return hints->has_open && spot_distance(at, hints->open) < claim->corridor;
}

static bool check_track(const Track *track, const Hints *hints, const Claim *claim, Doubt *doubt)
{
    if (may_be_in_walls(track, hints, claim))
        *doubt = (Doubt){DOUBT_SHADE, track->spots[track->count / 2]};
    else if (claim->has_outside)
        *doubt = check_inside(track, claim->maze);
    for (size_t first = 0, end = 0; first < track->count && !doubt->kind; first = end + 1) {
        for (end = first; end < track->count && !is_exempt(track, hints, claim, end);)
            end++;
        if (end > first && !barriers_find(track, first, end, doubt))
            return false;
    }
    doubt->at = spot_scaled(doubt->at, track->bitmap->shrink, (Spot){0, 0});
    return true;
}

bool route_check(Task *task, const Bitmap *bitmap, const Hints *hints, const Claim *claim,
                 Doubt *doubt)
{
    Task scratch;
    Track track;
    task_begin_part(&scratch, task);
    /* Between other ends, a route may lead over the picture's own. */
    Claim own = *claim;
    Rect marks[END_COUNT];
    if ((hints->given[START] || hints->given[GOAL]) && !claim->markers[START].right &&
        plain_marks_find(&scratch, bitmap, claim->maze, claim->corridor, marks))
        memcpy(own.markers, marks, sizeof marks);
    if (route_check_ends(&scratch, bitmap, hints, claim, doubt) && !doubt->kind &&
        claim->route.count > 1 && track_lay(&scratch, bitmap, claim, &track))
        check_track(&track, hints, &own, doubt);
    return task_end_part(&scratch, task);
}
