/*
 * A pixel is passable if it is inside the maze, and far enough from every wall. There are then two
 * searches, both Dijkstra's.
 *
 * The first *snaps* each end to a corridor, since an end may lie outside, on a wall or on a mark.
 * It spreads from the end, at a high cost for crossing a wall, and lists the nearest connected
 * parts of the passable floor. The cheapest pair of snaps that lie in the same part is taken.
 *
 * The second joins those two. Steps cost more near a wall, so the line keeps to the middle.
 */
#include "read/photo/pixel_search.h"

#include "image/regions.h"
#include "solve/queue.h"

enum { MOST_SNAPS = 6, SIDES = 4, NEIGHBORS = 8 };

static const int steps_x[NEIGHBORS] = {1, -1, 0, 0, 1, 1, -1, -1};
static const int steps_y[NEIGHBORS] = {0, 0, 1, -1, 1, -1, 1, -1};

typedef struct {
    uint32_t cost, at;
} Visit;

/* A place where an end can join a corridor. */
typedef struct {
    Visit visit;
    uint32_t part;
    bool jumped, chose_side;
} Snap;

typedef struct {
    Task *task;
    const FloorMap *map;
    Plane passable;
    Regions parts; /* of what is passable */
    Queue queue;   /* of pixels */
    uint32_t *costs;
    /* For each pixel. While snapping: whether a wall was crossed. While joining: the last step. */
    uint8_t *notes;
} PixelSearch;

static Visit pop(PixelSearch *search)
{
    uint32_t at = queue_pop(&search->queue);
    return (Visit){(uint32_t)search->queue.last_key, at};
}

static void begin_at(PixelSearch *search, size_t at)
{
    memset(search->costs, UINT8_MAX, plane_size(search->passable) * sizeof *search->costs);
    queue_clear(&search->queue);
    search->costs[at] = search->notes[at] = 0;
    queue_push(&search->queue, 0, (uint32_t)at);
}

static void offer(PixelSearch *search, size_t at, uint32_t cost, size_t note)
{
    if (cost >= search->costs[at])
        return;
    search->costs[at] = cost;
    search->notes[at] = (uint8_t)note;
    queue_push(&search->queue, cost, (uint32_t)at);
}

static size_t neighbor_of(const PixelSearch *search, size_t at, size_t way)
{
    return at + (size_t)(steps_y[way] * (ptrdiff_t)search->passable.width + steps_x[way]);
}

/* The inside of a letter, or the nook behind a dot, is no corridor. */
static bool is_corridor(const PixelSearch *search, size_t at)
{
    const Region *part = &search->parts.list[search->parts.labels[at]];
    return rect_extent(part->box) >= 1.5 * search->map->corridor;
}

static bool is_listed(uint32_t part, const Snap *snaps, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (snaps[i].part == part)
            return true;
    return false;
}

/*
 * A blot that touches a wall is as near to the corridor beyond the wall as to its own. But on a
 * circle around it, its own corridor has the longer arc of floor. Returns the middle of that arc.
 */
static Spot open_side_of(const PixelSearch *search, Spot end)
{
    enum { WAYS = 48 };
    const FloorMap *map = search->map;
    double turn = 2 * M_PI / WAYS;
    for (int radius = (int)(map->corridor / 4) + 1; radius < 1.5 * map->corridor; radius++) {
        int arc = 0, longest = 0, last = 0;
        for (int way = 0; way < 2 * WAYS; way++) {
            size_t at = plane_index(search->passable, spot_toward(end, way * turn, radius));
            arc = map->clearance.steps[at] && !map->outside.values[at] ? arc + 1 : 0;
            last = arc > longest ? way : last;
            longest = MAX(longest, arc);
        }
        int middle = last - longest / 2;
        if (longest >= WAYS / 3 && longest < WAYS)
            return spot_toward(end, middle * turn, radius);
    }
    return end;
}

static void spread_from(PixelSearch *search, Visit visit, uint32_t jump)
{
    enum { IN_WALL = 3 };
    const uint16_t *clearance = search->map->clearance.steps;
    Spot spot = plane_spot(search->passable, visit.at);
    for (size_t way = 0; way < SIDES; way++) {
        if (rect_distance(plane_rect(search->passable),
                          (Spot){spot.x + steps_x[way], spot.y + steps_y[way]}) > 0)
            continue;
        size_t next = neighbor_of(search, visit.at, way);
        bool jumps = clearance[visit.at] && !clearance[next];
        offer(search, next, visit.cost + (clearance[next] ? 1 : IN_WALL) + jumps * jump,
              search->notes[visit.at] | jumps);
    }
}

/*
 * Lists where an end can join a corridor, the nearest first. It goes a long way round rather than
 * through a wall. An end that is on a wall or a blot, or has had to cross one, may belong to either
 * side, so then all that are about as near are listed.
 */
static size_t find_snaps(PixelSearch *search, Spot end, Snap snaps[MOST_SNAPS])
{
    const FloorMap *map = search->map;
    size_t first = plane_index(search->passable, end), count = 0;
    uint32_t jump = (uint32_t)((map->outside.values[first] ? 5 : 10) * map->corridor);
    uint32_t limit = 2 * jump + (uint32_t)(6 * map->corridor);
    begin_at(search, first);
    for (size_t steps = 0; !queue_is_empty(&search->queue) && count < MOST_SNAPS &&
                           !task_interrupted(search->task, steps);
         steps++) {
        Visit visit = pop(search);
        if (visit.cost > limit)
            break;
        if (visit.cost > search->costs[visit.at])
            continue;
        uint32_t part = search->parts.labels[visit.at];
        if (is_corridor(search, visit.at) && !is_listed(part, snaps, count)) {
            snaps[count++] =
                (Snap){visit, part, search->notes[visit.at], !map->clearance.steps[first]};
            bool is_unsure = search->notes[visit.at] || !map->clearance.steps[first];
            limit = MIN(limit, visit.cost + (uint32_t)(is_unsure * 2 * map->corridor));
        }
        spread_from(search, visit, jump);
    }
    return count;
}

/* The same, but an end on a wall or a blot prefers the side that is more open. */
static size_t snap_end(PixelSearch *search, Spot end, Snap snaps[MOST_SNAPS])
{
    const FloorMap *map = search->map;
    size_t at = plane_index(search->passable, end), count = find_snaps(search, end, snaps);
    Snap beside[MOST_SNAPS];
    if (!count || map->outside.values[at] || (!snaps[0].jumped && map->clearance.steps[at]) ||
        !find_snaps(search, open_side_of(search, end), beside) || beside[0].jumped)
        return count;
    /* The nearest stays as a second choice. */
    count = MIN(count + 1, MOST_SNAPS);
    snaps[count - 1] = snaps[0];
    snaps[0] = (Snap){{0, beside[0].visit.at}, beside[0].part, false, true};
    return count;
}

static bool trace_back(const PixelSearch *search, size_t from, size_t to, Polyline *line)
{
    Buffer spots = {.task = search->task};
    for (size_t at = from;; at -= neighbor_of(search, 0, search->notes[at])) {
        Spot spot = plane_spot(search->passable, at);
        if (!buffer_append(&spots, &spot, sizeof spot) || at == to)
            break;
    }
    *line = (Polyline){BUFFER_ITEMS(&spots, Spot), BUFFER_COUNT(&spots, Spot)};
    return task_ok(search->task);
}

/* Dijkstra's search from the goal, with a cost that rises steeply near walls. */
static bool join(PixelSearch *search, size_t start, size_t goal, Polyline *line)
{
    enum { CLEARANCES = 1024, FLAT = 4, STEEPEST = 200 };
    const uint16_t *clearance = search->map->clearance.steps;
    uint8_t weights[CLEARANCES];
    for (size_t i = 0; i < CLEARANCES; i++) {
        double nearness = fmax(search->map->corridor / 2 * STRAIGHT / fmax((double)i, 1), 0.6);
        weights[i] = (uint8_t)fmin(FLAT * (1 + 2 * nearness * nearness), STEEPEST);
    }
    begin_at(search, goal);
    for (size_t steps = 0;
         !queue_is_empty(&search->queue) && !task_interrupted(search->task, steps); steps++) {
        Visit visit = pop(search);
        if (visit.at == start)
            return trace_back(search, start, goal, line);
        if (visit.cost > search->costs[visit.at])
            continue;
        /* Beside a wall, a diagonal step could slip through it. */
        for (size_t way = 0; way < (clearance[visit.at] > STRAIGHT ? NEIGHBORS : SIDES); way++) {
            size_t next = neighbor_of(search, visit.at, way);
            uint32_t length = way < SIDES ? STRAIGHT : DIAGONAL;
            if (search->passable.values[next])
                offer(search, next,
                      visit.cost + length * weights[MIN(clearance[next], CLEARANCES - 1)], way);
        }
    }
    return task_ok(search->task);
}

static bool search_within(PixelSearch *search, const Spot ends[END_COUNT], PixelPath *path)
{
    const FloorMap *map = search->map;
    Snap snaps[END_COUNT][MOST_SNAPS], best[END_COUNT] = {0};
    size_t counts[END_COUNT];
    for (size_t end = 0; end < END_COUNT; end++) {
        counts[end] = snap_end(search, ends[end], snaps[end]);
        path->is_near[end] = counts[end] > 0;
        if (counts[end])
            best[end] = snaps[end][0];
    }
    uint32_t least = UINT32_MAX;
    for (const Snap *start = snaps[START]; start < snaps[START] + counts[START]; start++) {
        for (const Snap *goal = snaps[GOAL]; goal < snaps[GOAL] + counts[GOAL]; goal++) {
            if (start->part != goal->part || start->visit.cost + goal->visit.cost >= least)
                continue;
            least = start->visit.cost + goal->visit.cost;
            best[START] = *start;
            best[GOAL] = *goal;
        }
    }
    for (size_t end = 0; end < END_COUNT; end++) {
        path->at[end] = counts[end] ? plane_spot(search->passable, best[end].visit.at) : ends[end];
        path->chose_side[end] = best[end].chose_side;
        double far = map->outside.values[plane_index(search->passable, ends[end])] ? 5 : 2.5;
        path->jumped[end] =
            best[end].jumped || spot_distance(path->at[end], ends[end]) > far * map->corridor;
    }
    return least == UINT32_MAX ||
           join(search, best[START].visit.at, best[GOAL].visit.at, &path->line);
}

bool pixel_search(Task *task, const FloorMap *map, const Spot ends[END_COUNT], PixelPath *path)
{
    Plane passable = plane_create(task, map->outside.width, map->outside.height);
    size_t size = plane_size(passable);
    PixelSearch search = {task, map, passable, .queue.entries.task = task};
    *path = (PixelPath){0};
    /* The middle of a gap is half its width, and half a pixel, from the wall's nearest pixel. */
    unsigned least = (unsigned)(fmax(map->narrowest / 2, 1) * STRAIGHT);
    for (size_t i = 0; passable.values && i < size; i++)
        passable.values[i] = !map->outside.values[i] && map->clearance.steps[i] >= least;
    if (!regions_find(task, passable, BY_SIDES, &search.parts))
        return false;
    search.costs = task_alloc(task, size, sizeof *search.costs);
    search.notes = task_alloc(task, size, 1);
    bool ok = search.costs && search.notes && search_within(&search, ends, path);
    regions_free(task, &search.parts);
    queue_free(&search.queue);
    task_free(task, search.costs);
    task_free(task, search.notes);
    task_free(task, passable.values);
    return ok && task_ok(task);
}
