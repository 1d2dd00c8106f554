/*
 * Few pictures can be read with one strict rule. A smudge closes a corridor, and a wall has a flaw.
 * So nothing within the maze is forbidden. Instead each pixel has a *toll* for how unlike open
 * floor it is, and tolls are powers of two, so that a milder obstacle wins at any detour:
 *
 *   a faint line  <  a mark, or colour  <  a crack in a wall  <  a weak wall  <  a strong one
 *
 * The cheapest way then crosses an obstacle only where it must, and the mildest one. Whether that
 * is acceptable is for check/ to say.
 *
 * An end may lie outside, on a wall or on a blot, so each first has an *approach* to its corridor.
 * That is the only part of the outside that the route may use.
 */
#include "read/photo/route_search.h"

#include "read/photo/ink_marks.h"
#include "read/photo/pixel_search.h"

/* The tolls of the widest gap that has any, and of the least ink that counts as wall. */
enum { GAP_TOLL = 4, WALL_TOLL = 30 };

/* Shares of the toll that a wall would have in the same place. */
#define FAINT_SHARE 0.55
#define MARK_SHARE 0.7

/* In corridors. */
#define LONGEST_APPROACH 8

/* Raises each toll to a share of what the gap between these strokes deserves. */
static bool toll_gaps(const Crop *crop, Plane ink, double cut, double share, Plane tolls,
                      Distances *clearance)
{
    enum { CLEARANCES = 4096 };
    const double even = 0.8;
    double ample = (crop->maze.evenness < even ? 0.45 : 0.62) * crop->maze.corridor;
    uint8_t by_clearance[CLEARANCES];
    for (size_t i = 0; i < CLEARANCES; i++) {
        double lack = 1 - fmax(2.0 * (double)i / STRAIGHT - 0.5, 0) / ample;
        by_clearance[i] =
            (uint8_t)(lack > 0 ? share * (GAP_TOLL + lack * (WALL_TOLL - GAP_TOLL)) : 0);
    }
    Plane strokes = plane_threshold(crop->task, ink, crop_level(crop, cut));
    if (!distances_measure(crop->task, strokes, false, clearance))
        return false;
    for (size_t i = 0, size = plane_size(tolls); i < size; i++)
        tolls.values[i] =
            MAX(tolls.values[i], by_clearance[MIN(clearance->steps[i], CLEARANCES - 1)]);
    task_free(crop->task, strokes.values);
    return true;
}

static bool is_open(const Crop *crop, Spot spot, double corridors)
{
    return crop->hints.has_open &&
           spot_distance(spot, crop->hints.open) <= corridors * crop->maze.corridor;
}

/* Whether faint lines cut the floor into little pieces, as those of graph paper do. */
static bool is_ruled(const Crop *crop, Plane outside)
{
    enum { LARGEST_PIECE = 12 }; /* in squares of a corridor's width */
    Regions pieces;
    Plane floor = plane_create(crop->task, outside.width, outside.height);
    unsigned faint = crop_level(crop, FAINT_SHARE * crop->cut), wall = crop_threshold(crop);
    size_t all = 0, in_large = 0;
    for (size_t i = 0, size = floor.values ? plane_size(floor) : 0; i < size; i++) {
        floor.values[i] = !outside.values[i] && crop->bare.values[i] < faint;
        all += !outside.values[i] && crop->bare.values[i] < wall;
    }
    if (!regions_find(crop->task, floor, BY_SIDES, &pieces))
        return false;
    for (const Region *piece = pieces.list + 1; piece < pieces.list + pieces.count; piece++)
        if (piece->area > LARGEST_PIECE * crop->maze.corridor * crop->maze.corridor)
            in_large += piece->area;
    regions_free(crop->task, &pieces);
    task_free(crop->task, floor.values);
    return 2 * in_large < all;
}

/* Also gives the distances to the walls, and to any ink. */
static bool set_tolls(const Crop *crop, Plane outside, Plane tolls, Distances *clearance,
                      Distances *to_ink)
{
    if (!is_ruled(crop, outside)) {
        if (!toll_gaps(crop, crop->bare, FAINT_SHARE * crop->cut, FAINT_SHARE, tolls, clearance))
            return false;
        distances_free(crop->task, clearance);
    }
    if (!toll_gaps(crop, crop->ink, crop->cut, MARK_SHARE, tolls, to_ink) ||
        !toll_gaps(crop, crop->bare, crop->cut, 1, tolls, clearance))
        return false;
    unsigned least = crop_threshold(crop), range = MAX(crop->full, least + 1) - least;
    for (size_t i = 0, size = plane_size(tolls); i < size; i++) {
        unsigned ink = crop->bare.values[i];
        if (ink >= least)
            tolls.values[i] =
                (uint8_t)(WALL_TOLL + (MOST_TOLL - WALL_TOLL) * MIN(ink - least, range) / range);
        else if (outside.values[i]) /* an approach goes over a word rather than far round it */
            tolls.values[i] = MIN(tolls.values[i], GAP_TOLL + 2);
    }
    for (size_t i = 0; crop->hints.has_open && i < plane_size(tolls); i++)
        if (is_open(crop, plane_spot(tolls, i), 0.4))
            tolls.values[i] = MIN(tolls.values[i], 2 * GAP_TOLL);
    return true;
}

/* The floor within the maze, but for the inside of a letter, or the nook behind a dot. */
static Plane find_floor(Task *task, const TollMap *map, Plane outside)
{
    Regions parts;
    Plane floor = plane_create(task, outside.width, outside.height);
    size_t size = floor.values ? plane_size(floor) : 0;
    for (size_t i = 0; i < size; i++)
        floor.values[i] = !outside.values[i] && map->clearance->steps[i] > DIAGONAL;
    if (!regions_find(task, floor, BY_CORNERS, &parts))
        return (Plane){0};
    for (size_t i = 0; i < size; i++) {
        const Region *part = &parts.list[parts.labels[i]];
        floor.values[i] &= rect_extent(part->box) >= 1.5 * map->corridor ||
                           part->area >= 0.4 * map->corridor * map->corridor;
    }
    regions_free(task, &parts);
    return floor;
}

/*
 * A blot that touches a wall is as near to the corridor beyond the wall as to its own. But on a
 * circle around it, its own corridor has the longer arc of floor. Returns the middle of that arc.
 */
static Spot open_side_of(Plane floor, double corridor, Spot end)
{
    enum { WAYS = 48 };
    double turn = 2 * M_PI / WAYS;
    for (int radius = (int)(corridor / 4) + 1; radius < 1.3 * corridor; radius++) {
        int arc = 0, longest = 0, last = 0;
        for (int way = 0; way < 2 * WAYS; way++) {
            arc = floor.values[plane_index(floor, spot_toward(end, way * turn, radius))] ? arc + 1
                                                                                         : 0;
            last = arc > longest ? way : last;
            longest = MAX(longest, arc);
        }
        int middle = last - longest / 2;
        if (longest >= WAYS / 4 && longest < WAYS)
            return spot_toward(end, middle * turn, radius);
    }
    return end;
}

/* The way from an end to its corridor. If that crosses a wall, it is only what lies beyond. */
static bool approach(TollMap map, const Boundary *boundary, Plane floor, Spot end, Buffer *spots)
{
    Plane outside = boundary->outside;
    Rect inner = rect_grown(plane_rect(floor), -1, plane_rect(floor));
    end = (Spot){CLAMP(end.x, 1, inner.right - 1), CLAMP(end.y, 1, inner.bottom - 1)};
    bool is_outside = outside.values[plane_index(floor, end)];
    if (!is_outside && !floor.values[plane_index(floor, end)] &&
        map.clearance->steps[plane_index(floor, end)] != STRAIGHT)
        end = open_side_of(floor, map.corridor, end);
    Rect at = {(int32_t)end.x, (int32_t)end.y, (int32_t)end.x + 1, (int32_t)end.y + 1};
    Rect near =
        rect_grown(at, (int32_t)((is_outside ? LONGEST_APPROACH : 2) * map.corridor), inner);
    map.barred = plane_create(spots->task, floor.width, floor.height);
    if (!map.barred.values)
        return false;
    memset(map.barred.values, 1, plane_size(floor));
    for (size_t y = (size_t)near.top; y < (size_t)near.bottom; y++)
        memset(map.barred.values + y * floor.width + near.left, 0,
               (size_t)(near.right - near.left));
    if (!pixel_search(&map, plane_index(floor, end), is_outside ? boundary->corridors : floor,
                      spots))
        return false;
    task_free(spots->task, map.barred.values);
    Spot *list = BUFFER_ITEMS(spots, Spot);
    size_t count = BUFFER_COUNT(spots, Spot), first = count;
    while (first && map.clearance->steps[plane_index(floor, list[first - 1])])
        first--;
    if (first)
        memmove(list, list + first, (count - first) * sizeof *list);
    spots->size -= first * sizeof *list;
    return true;
}

/* Where the line goes through ink that is nearly as strong as any wall's. */
static Doubt find_wall_crossed(const Crop *crop, Polyline line)
{
    unsigned strong = crop_level(crop, 0.45 + 0.55 * crop->cut);
    for (const Spot *at = line.spots; at < line.spots + line.count; at++)
        if (crop->bare.values[plane_index(crop->bare, *at)] >= strong && !is_open(crop, *at, 1))
            return (Doubt){DOUBT_BARRED, *at};
    return (Doubt){DOUBT_NONE};
}

/* In a triangle or an octagon a door is drawn too small to bar the way, but it is meant to. */
static Doubt find_door_passed(const Crop *crop, Plane outside, const Spot ends[END_COUNT],
                              Polyline line)
{
    double corridor = crop->maze.corridor;
    for (size_t i = 0; i < BUFFER_COUNT(&crop->marks, Mark) && task_continue(crop->task); i++) {
        const Mark *mark = BUFFER_ITEMS(&crop->marks, Mark) + i;
        if (outside.values[plane_index(outside, mark->center)] || !mark_is_door(crop, mark) ||
            is_open(crop, mark->center, 1) ||
            fmin(rect_distance(mark->box, ends[START]), rect_distance(mark->box, ends[GOAL])) <
                corridor / 4)
            continue;
        for (const Spot *at = line.spots; at < line.spots + line.count; at++)
            if (rect_distance(mark->box, *at) < 1.2 * corridor)
                return (Doubt){DOUBT_BARRED, mark->center};
    }
    return (Doubt){DOUBT_NONE};
}

bool route_search(const Crop *crop, const Boundary *boundary, const Spot ends[END_COUNT],
                  Polyline *route, Doubt *doubt)
{
    Task *task = crop->task;
    Distances clearance, to_ink;
    TollMap map = {plane_create(task, crop->ink.width, crop->ink.height), boundary->outside,
                   &clearance, crop->maze.corridor};
    if (!map.tolls.values || !set_tolls(crop, boundary->outside, map.tolls, &clearance, &to_ink))
        return false;
    Plane floor = find_floor(task, &map, boundary->outside);
    map.barred = plane_copy(task, boundary->outside);
    size_t firsts[END_COUNT];
    for (size_t end = 0; end < END_COUNT; end++) {
        Buffer way = {.task = task};
        if (!floor.values || !task_ok(task) || !approach(map, boundary, floor, ends[end], &way))
            return false;
        *doubt = (Doubt){DOUBT_MOVED, ends[end]};
        if (!way.size)
            return true;
        firsts[end] = plane_index(floor, *BUFFER_ITEMS(&way, Spot));
        for (size_t i = 0; i < BUFFER_COUNT(&way, Spot); i++)
            map.barred.values[plane_index(floor, BUFFER_ITEMS(&way, Spot)[i])] = 0;
    }
    Plane goal = floor;
    Buffer line = {.task = task};
    memset(goal.values, 0, plane_size(goal));
    goal.values[firsts[GOAL]] = 1;
    if (!pixel_search(&map, firsts[START], goal, &line))
        return false;
    *doubt = (Doubt){DOUBT_OUTSIDE, ends[GOAL]};
    if (!line.size)
        return true;
    *route = (Polyline){BUFFER_ITEMS(&line, Spot), BUFFER_COUNT(&line, Spot)};
    *doubt = find_wall_crossed(crop, *route);
    if (!doubt->kind)
        *doubt = find_door_passed(crop, boundary->outside, ends, *route);
    return polyline_smooth(task, route, &to_ink, (size_t)(0.4 * map.corridor) + 1);
}
