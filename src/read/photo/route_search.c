/*
 * A picture can be read strictly, so that every stroke is a wall and only full corridors can be
 * passed, or more loosely. A way that exists on a strict reading is the safest, so readings are
 * tried in that order, and the route is then held against the stricter ones to name its weak spots.
 */
#include "read/photo/route_search.h"

typedef enum { FAINT, USUAL, STRONG } Strength;

/* Gaps, in corridors. The first suits only a maze whose corridors are all alike. */
#define FULL 0.62
#define WIDE 0.42
#define NARROW 0.27
#define PINHOLE 0.14

typedef struct {
    Strength strength; /* the least that a wall has */
    bool bare;         /* signs and paint can be crossed */
    double gap;
} Leniency;

static const Leniency leniencies[] = {
    {USUAL, false, FULL},   {USUAL, false, WIDE},   {USUAL, true, WIDE},
    {USUAL, false, NARROW}, {USUAL, true, NARROW},  {STRONG, false, WIDE},
    {STRONG, true, NARROW}, {USUAL, true, PINHOLE}, {STRONG, true, PINHOLE},
};

typedef struct {
    const Closeup *closeup;
    Plane outside;
    const Spot *ends;
    Distances rooms[STRONG + 1][2]; /* by strength and bareness, once they are needed */
} Tracker;

static const Distances *room_for(Tracker *tracker, Strength strength, bool bare)
{
    const Closeup *closeup = tracker->closeup;
    const double cuts[] = {0.55 * closeup->cut, closeup->cut, 0.45 + 0.55 * closeup->cut};
    Distances *room = &tracker->rooms[strength][bare];
    if (!room->steps) {
        Plane walls = plane_threshold(closeup->task, bare ? closeup->bare : closeup->ink,
                                      closeup_level(closeup, cuts[strength]));
        distances_measure(closeup->task, walls, false, room);
        task_free(closeup->task, walls.values);
    }
    return task_ok(closeup->task) ? room : NULL;
}

static bool try_walk(Tracker *tracker, Leniency leniency, PixelWalk *walk)
{
    const Distances *room = room_for(tracker, leniency.strength, leniency.bare);
    double corridor = tracker->closeup->maze.corridor;
    return room &&
           walk_between(tracker->closeup->task,
                        &(Floorplan){*room, tracker->outside, corridor, leniency.gap * corridor},
                        tracker->ends, walk);
}

/* Whether the line comes to a gap that is narrower than this; if so, `where` is the narrowest. */
static bool squeezes(Tracker *tracker, Polyline line, Leniency leniency, Spot *where)
{
    const Distances *room = room_for(tracker, leniency.strength, leniency.bare);
    double corridor = tracker->closeup->maze.corridor, least = leniency.gap * corridor / 2;
    bool found = false;
    for (size_t i = 0; room && i < line.count; i++) {
        double distance = distance_at(room, plane_index(tracker->outside, line.spots[i]));
        if (distance < least) {
            least = distance;
            *where = line.spots[i];
            found = true;
        }
    }
    return found;
}

/* A faint line across the route may be a wall in glare, or only the paper's ruling. */
static bool mind_faint_lines(Tracker *tracker, Leniency used, Trail *trail)
{
    Spot where;
    PixelWalk around;
    if (!squeezes(tracker, trail->walk.line, (Leniency){FAINT, used.bare, NARROW}, &where))
        return task_ok(tracker->closeup->task);
    if (!try_walk(tracker, (Leniency){FAINT, used.bare, fmin(used.gap, NARROW)}, &around))
        return false;
    double corridor = tracker->closeup->maze.corridor;
    bool same_ends = spot_distance(around.at[START], trail->walk.at[START]) < corridor &&
                     spot_distance(around.at[GOAL], trail->walk.at[GOAL]) < corridor;
    if (!around.line.count || !same_ends) {
        doubts_add(&trail->doubts, DOUBT_FAINT, where);
        return true;
    }
    double nearest = INFINITY;
    for (size_t i = 0; i < around.line.count; i++)
        nearest = fmin(nearest, spot_distance(around.line.spots[i], where));
    if (nearest > corridor / 2 ||
        fabs(polyline_length(around.line) - polyline_length(trail->walk.line)) > 3 * corridor) {
        doubts_add(&trail->doubts, DOUBT_DETOUR, where);
        trail->walk = around;
    }
    return true;
}

static bool find_doubts(Tracker *tracker, Leniency used, Trail *trail)
{
    Spot where;
    if (!mind_faint_lines(tracker, used, trail))
        return false;
    Polyline line = trail->walk.line;
    if (used.gap < WIDE &&
        squeezes(tracker, line, (Leniency){used.strength, used.bare, WIDE}, &where))
        doubts_add(&trail->doubts, DOUBT_NARROW, where);
    if (used.strength == STRONG &&
        squeezes(tracker, line, (Leniency){USUAL, used.bare, WIDE}, &where))
        doubts_add(&trail->doubts, DOUBT_FAINT, where);
    if (used.bare && squeezes(tracker, line, (Leniency){used.strength, false, WIDE}, &where))
        doubts_add(&trail->doubts, DOUBT_COVERED, where);
    for (size_t end = 0; end < END_COUNT; end++) {
        if (trail->walk.jumped[end])
            doubts_add(&trail->doubts, end == START ? DOUBT_START : DOUBT_GOAL,
                       trail->walk.at[end]);
        else if (trail->walk.chose_side[end])
            doubts_add(&trail->doubts, DOUBT_SIDE, trail->walk.at[end]);
    }
    return task_ok(tracker->closeup->task);
}

bool trail_find(const Closeup *closeup, Plane outside, const Spot ends[END_COUNT], Trail *trail)
{
    const double even = 0.8;
    Tracker tracker = {closeup, outside, .ends = ends};
    *trail = (Trail){0};
    const Leniency *used = NULL;
    unsigned fewest_jumps = END_COUNT + 1;
    for (size_t i = closeup->maze.evenness < even; i < COUNT_OF(leniencies) && fewest_jumps; i++) {
        PixelWalk walk;
        if (used && leniencies[i].gap < NARROW)
            break;
        if (!try_walk(&tracker, leniencies[i], &walk))
            return false;
        unsigned jumps = (unsigned)walk.jumped[START] + walk.jumped[GOAL];
        bool is_better = walk.line.count && jumps < fewest_jumps;
        if (is_better || !used)
            trail->walk = walk;
        if (is_better) {
            used = &leniencies[i];
            fewest_jumps = jumps;
        }
    }
    return !used || (find_doubts(&tracker, *used, trail) &&
                     polyline_smooth(closeup->task, &trail->walk.line,
                                     &tracker.rooms[used->strength][used->bare],
                                     (size_t)(0.4 * closeup->maze.corridor) + 1));
}
