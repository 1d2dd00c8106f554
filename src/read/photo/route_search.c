/*
 * A picture can be read strictly, so that every stroke is a wall and only full corridors can be
 * passed, or more leniently. A route that exists on a strict reading is the safest, so the readings
 * are tried in that order. The first route that is found is then laid over the stricter readings,
 * and each place where one of them would block it is a doubt.
 */
#include "read/photo/route_search.h"

typedef enum { FAINT, USUAL, STRONG } Strength;

/* The least gaps that may be passed, in corridors. The first suits only even corridors. */
#define FULL 0.62
#define WIDE 0.42
#define NARROW 0.27
#define PINHOLE 0.14

typedef struct {
    Strength strength; /* the least ink that counts as wall */
    bool bare;         /* marks and colour can be crossed */
    double gap;
} Leniency;

static const Leniency leniencies[] = {
    {USUAL, false, FULL},   {USUAL, false, WIDE},   {USUAL, true, WIDE},
    {USUAL, false, NARROW}, {USUAL, true, NARROW},  {STRONG, false, WIDE},
    {STRONG, true, NARROW}, {USUAL, true, PINHOLE}, {STRONG, true, PINHOLE},
};

typedef struct {
    const Crop *crop;
    Plane outside;
    const Spot *ends;
    Distances clearances[STRONG + 1][2]; /* by `strength` and `bare`; measured when first needed */
} RouteSearch;

static const Distances *clearance_for(RouteSearch *search, Strength strength, bool bare)
{
    const Crop *crop = search->crop;
    const double cuts[] = {0.55 * crop->cut, crop->cut, 0.45 + 0.55 * crop->cut};
    Distances *clearance = &search->clearances[strength][bare];
    if (!clearance->steps) {
        Plane walls = plane_threshold(crop->task, bare ? crop->bare : crop->ink,
                                      crop_level(crop, cuts[strength]));
        distances_measure(crop->task, walls, false, clearance);
        task_free(crop->task, walls.values);
    }
    return task_ok(crop->task) ? clearance : NULL;
}

static bool try_path(RouteSearch *search, Leniency leniency, PixelPath *path)
{
    const Distances *clearance = clearance_for(search, leniency.strength, leniency.bare);
    double corridor = search->crop->maze.corridor;
    return clearance &&
           pixel_search(search->crop->task,
                        &(FloorMap){*clearance, search->outside, corridor, leniency.gap * corridor},
                        search->ends, path);
}

/* Whether the line comes to a gap that is narrower than this; if so, `where` is the narrowest. */
static bool squeezes(RouteSearch *search, Polyline line, Leniency leniency, Spot *where)
{
    const Distances *clearance = clearance_for(search, leniency.strength, leniency.bare);
    double corridor = search->crop->maze.corridor, least = leniency.gap * corridor / 2;
    bool found = false;
    for (size_t i = 0; clearance && i < line.count; i++) {
        double distance = distance_at(clearance, plane_index(search->outside, line.spots[i]));
        if (distance < least) {
            least = distance;
            *where = line.spots[i];
            found = true;
        }
    }
    return found;
}

/*
 * A faint line across the route may be a wall in glare, or only the paper's grid. If there is a way
 * round it, that is taken. Either way it is a doubt.
 */
static bool check_faint_lines(RouteSearch *search, Leniency used, PhotoRoute *route)
{
    Spot where;
    PixelPath around;
    if (!squeezes(search, route->path.line, (Leniency){FAINT, used.bare, NARROW}, &where))
        return task_ok(search->crop->task);
    if (!try_path(search, (Leniency){FAINT, used.bare, fmin(used.gap, NARROW)}, &around))
        return false;
    double corridor = search->crop->maze.corridor;
    bool same_ends = spot_distance(around.at[START], route->path.at[START]) < corridor &&
                     spot_distance(around.at[GOAL], route->path.at[GOAL]) < corridor;
    if (!around.line.count || !same_ends) {
        doubts_add(&route->doubts, DOUBT_FAINT, where);
        return true;
    }
    double nearest = INFINITY;
    for (size_t i = 0; i < around.line.count; i++)
        nearest = fmin(nearest, spot_distance(around.line.spots[i], where));
    if (nearest > corridor / 2 ||
        fabs(polyline_length(around.line) - polyline_length(route->path.line)) > 3 * corridor) {
        doubts_add(&route->doubts, DOUBT_DETOUR, where);
        route->path = around;
    }
    return true;
}

static bool find_doubts(RouteSearch *search, Leniency used, PhotoRoute *route)
{
    Spot where;
    if (!check_faint_lines(search, used, route))
        return false;
    Polyline line = route->path.line;
    if (used.gap < WIDE &&
        squeezes(search, line, (Leniency){used.strength, used.bare, WIDE}, &where))
        doubts_add(&route->doubts, DOUBT_NARROW, where);
    if (used.strength == STRONG &&
        squeezes(search, line, (Leniency){USUAL, used.bare, WIDE}, &where))
        doubts_add(&route->doubts, DOUBT_FAINT, where);
    if (used.bare && squeezes(search, line, (Leniency){used.strength, false, WIDE}, &where))
        doubts_add(&route->doubts, DOUBT_COVERED, where);
    for (size_t end = 0; end < END_COUNT; end++) {
        if (route->path.jumped[end])
            doubts_add(&route->doubts, end == START ? DOUBT_START : DOUBT_GOAL,
                       route->path.at[end]);
        else if (route->path.chose_side[end])
            doubts_add(&route->doubts, DOUBT_SIDE, route->path.at[end]);
    }
    return task_ok(search->crop->task);
}

bool route_search(const Crop *crop, Plane outside, const Spot ends[END_COUNT], PhotoRoute *route)
{
    const double even = 0.8;
    RouteSearch search = {crop, outside, .ends = ends};
    *route = (PhotoRoute){0};
    const Leniency *used = NULL;
    unsigned fewest_jumps = END_COUNT + 1;
    for (size_t i = crop->maze.evenness < even; i < COUNT_OF(leniencies) && fewest_jumps; i++) {
        PixelPath path;
        if (used && leniencies[i].gap < NARROW)
            break;
        if (!try_path(&search, leniencies[i], &path))
            return false;
        unsigned jumps = (unsigned)path.jumped[START] + path.jumped[GOAL];
        bool is_better = path.line.count && jumps < fewest_jumps;
        if (is_better || !used)
            route->path = path;
        if (is_better) {
            used = &leniencies[i];
            fewest_jumps = jumps;
        }
    }
    return !used || (find_doubts(&search, *used, route) &&
                     polyline_smooth(crop->task, &route->path.line,
                                     &search.clearances[used->strength][used->bare],
                                     (size_t)(0.4 * crop->maze.corridor) + 1));
}
