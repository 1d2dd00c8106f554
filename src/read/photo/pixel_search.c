#include "read/photo/pixel_search.h"

#include "image/regions.h"
#include "solve/queue.h"

enum { MOST_LANDINGS = 6, SIDES = 4, NEIGHBORS = 8 };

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
} Landing;

typedef struct {
    Task *task;
    const Floorplan *plan;
    Plane passable;
    Regions parts; /* of what is passable */
    Queue queue;   /* of pixels */
    uint32_t *costs;
    /* For each pixel: in a landing, whether a wall was crossed; else the last step. */
    uint8_t *notes;
} PixelWalker;

static Visit pop(PixelWalker *walker)
{
    uint32_t at = queue_pop(&walker->queue);
    return (Visit){(uint32_t)walker->queue.last_key, at};
}

static void begin_at(PixelWalker *walker, size_t at)
{
    memset(walker->costs, UINT8_MAX, plane_size(walker->passable) * sizeof *walker->costs);
    queue_clear(&walker->queue);
    walker->costs[at] = walker->notes[at] = 0;
    queue_push(&walker->queue, 0, (uint32_t)at);
}

static void offer(PixelWalker *walker, size_t at, uint32_t cost, size_t note)
{
    if (cost >= walker->costs[at])
        return;
    walker->costs[at] = cost;
    walker->notes[at] = (uint8_t)note;
    queue_push(&walker->queue, cost, (uint32_t)at);
}

static size_t neighbor_of(const PixelWalker *walker, size_t at, size_t way)
{
    return at + (size_t)(steps_y[way] * (ptrdiff_t)walker->passable.width + steps_x[way]);
}

/* The inside of a letter, or the nook behind a dot, is no corridor. */
static bool is_corridor(const PixelWalker *walker, size_t at)
{
    const Region *part = &walker->parts.list[walker->parts.labels[at]];
    return rect_extent(part->box) >= 1.5 * walker->plan->corridor;
}

static bool is_listed(uint32_t part, const Landing *landings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (landings[i].part == part)
            return true;
    return false;
}

/*
 * A blot that touches a wall is as near to the corridor beyond as to its own. But of a circle
 * around it, its own corridor has the longer arc. Returns the middle of that.
 */
static Spot open_side_of(const PixelWalker *walker, Spot end)
{
    enum { WAYS = 48 };
    const Floorplan *plan = walker->plan;
    double turn = 2 * M_PI / WAYS;
    for (int radius = (int)(plan->corridor / 4) + 1; radius < 1.5 * plan->corridor; radius++) {
        int arc = 0, longest = 0, last = 0;
        for (int way = 0; way < 2 * WAYS; way++) {
            size_t at = plane_index(walker->passable, spot_toward(end, way * turn, radius));
            arc = plan->room.steps[at] && !plan->outside.values[at] ? arc + 1 : 0;
            last = arc > longest ? way : last;
            longest = MAX(longest, arc);
        }
        int middle = last - longest / 2;
        if (longest >= WAYS / 3 && longest < WAYS)
            return spot_toward(end, middle * turn, radius);
    }
    return end;
}

static void spread_from(PixelWalker *walker, Visit visit, uint32_t jump)
{
    enum { IN_WALL = 3 };
    const uint16_t *room = walker->plan->room.steps;
    Spot spot = plane_spot(walker->passable, visit.at);
    for (size_t way = 0; way < SIDES; way++) {
        if (rect_distance(plane_rect(walker->passable),
                          (Spot){spot.x + steps_x[way], spot.y + steps_y[way]}) > 0)
            continue;
        size_t next = neighbor_of(walker, visit.at, way);
        bool jumps = room[visit.at] && !room[next];
        offer(walker, next, visit.cost + (room[next] ? 1 : IN_WALL) + jumps * jump,
              walker->notes[visit.at] | jumps);
    }
}

/*
 * An end goes a long way round rather than through a wall. One that is on a wall or a blot, or has
 * had to cross one, may belong to either side, so all that are about as near are listed.
 */
static size_t find_landings(PixelWalker *walker, Spot end, Landing landings[MOST_LANDINGS])
{
    const Floorplan *plan = walker->plan;
    size_t first = plane_index(walker->passable, end), count = 0;
    uint32_t jump = (uint32_t)((plan->outside.values[first] ? 5 : 10) * plan->corridor);
    uint32_t limit = 2 * jump + (uint32_t)(6 * plan->corridor);
    begin_at(walker, first);
    for (size_t steps = 0; !queue_is_empty(&walker->queue) && count < MOST_LANDINGS &&
                           !task_interrupted(walker->task, steps);
         steps++) {
        Visit visit = pop(walker);
        if (visit.cost > limit)
            break;
        if (visit.cost > walker->costs[visit.at])
            continue;
        uint32_t part = walker->parts.labels[visit.at];
        if (is_corridor(walker, visit.at) && !is_listed(part, landings, count)) {
            landings[count++] =
                (Landing){visit, part, walker->notes[visit.at], !plan->room.steps[first]};
            bool is_unsure = walker->notes[visit.at] || !plan->room.steps[first];
            limit = MIN(limit, visit.cost + (uint32_t)(is_unsure * 2 * plan->corridor));
        }
        spread_from(walker, visit, jump);
    }
    return count;
}

static size_t land(PixelWalker *walker, Spot end, Landing landings[MOST_LANDINGS])
{
    const Floorplan *plan = walker->plan;
    size_t at = plane_index(walker->passable, end), count = find_landings(walker, end, landings);
    Landing beside[MOST_LANDINGS];
    if (!count || plan->outside.values[at] || (!landings[0].jumped && plan->room.steps[at]) ||
        !find_landings(walker, open_side_of(walker, end), beside) || beside[0].jumped)
        return count;
    /* The nearest stays as a second choice. */
    count = MIN(count + 1, MOST_LANDINGS);
    landings[count - 1] = landings[0];
    landings[0] = (Landing){{0, beside[0].visit.at}, beside[0].part, false, true};
    return count;
}

static bool trace_back(const PixelWalker *walker, size_t from, size_t to, Polyline *line)
{
    Buffer spots = {.task = walker->task};
    for (size_t at = from;; at -= neighbor_of(walker, 0, walker->notes[at])) {
        Spot spot = plane_spot(walker->passable, at);
        if (!buffer_append(&spots, &spot, sizeof spot) || at == to)
            break;
    }
    *line = (Polyline){BUFFER_ITEMS(&spots, Spot), BUFFER_COUNT(&spots, Spot)};
    return task_ok(walker->task);
}

/* Dijkstra's search from the goal, with a cost that rises steeply near walls. */
static bool join(PixelWalker *walker, size_t start, size_t goal, Polyline *line)
{
    enum { ROOMS = 1024, FLAT = 4, STEEPEST = 200 };
    const uint16_t *room = walker->plan->room.steps;
    uint8_t weights[ROOMS];
    for (size_t i = 0; i < ROOMS; i++) {
        double nearness = fmax(walker->plan->corridor / 2 * STRAIGHT / fmax((double)i, 1), 0.6);
        weights[i] = (uint8_t)fmin(FLAT * (1 + 2 * nearness * nearness), STEEPEST);
    }
    begin_at(walker, goal);
    for (size_t steps = 0;
         !queue_is_empty(&walker->queue) && !task_interrupted(walker->task, steps); steps++) {
        Visit visit = pop(walker);
        if (visit.at == start)
            return trace_back(walker, start, goal, line);
        if (visit.cost > walker->costs[visit.at])
            continue;
        /* Beside a wall, a diagonal step could slip through it. */
        for (size_t way = 0; way < (room[visit.at] > STRAIGHT ? NEIGHBORS : SIDES); way++) {
            size_t next = neighbor_of(walker, visit.at, way);
            uint32_t length = way < SIDES ? STRAIGHT : DIAGONAL;
            if (walker->passable.values[next])
                offer(walker, next, visit.cost + length * weights[MIN(room[next], ROOMS - 1)], way);
        }
    }
    return task_ok(walker->task);
}

static bool walk_within(PixelWalker *walker, const Spot ends[END_COUNT], PixelWalk *walk)
{
    const Floorplan *plan = walker->plan;
    Landing landings[END_COUNT][MOST_LANDINGS], best[END_COUNT] = {0};
    size_t counts[END_COUNT];
    for (size_t end = 0; end < END_COUNT; end++) {
        counts[end] = land(walker, ends[end], landings[end]);
        walk->is_near[end] = counts[end] > 0;
        if (counts[end])
            best[end] = landings[end][0];
    }
    uint32_t least = UINT32_MAX;
    for (const Landing *start = landings[START]; start < landings[START] + counts[START]; start++) {
        for (const Landing *goal = landings[GOAL]; goal < landings[GOAL] + counts[GOAL]; goal++) {
            if (start->part != goal->part || start->visit.cost + goal->visit.cost >= least)
                continue;
            least = start->visit.cost + goal->visit.cost;
            best[START] = *start;
            best[GOAL] = *goal;
        }
    }
    for (size_t end = 0; end < END_COUNT; end++) {
        walk->at[end] = counts[end] ? plane_spot(walker->passable, best[end].visit.at) : ends[end];
        walk->chose_side[end] = best[end].chose_side;
        double far = plan->outside.values[plane_index(walker->passable, ends[end])] ? 5 : 2.5;
        walk->jumped[end] =
            best[end].jumped || spot_distance(walk->at[end], ends[end]) > far * plan->corridor;
    }
    return least == UINT32_MAX ||
           join(walker, best[START].visit.at, best[GOAL].visit.at, &walk->line);
}

bool walk_between(Task *task, const Floorplan *plan, const Spot ends[END_COUNT], PixelWalk *walk)
{
    Plane passable = plane_create(task, plan->outside.width, plan->outside.height);
    size_t size = plane_size(passable);
    PixelWalker walker = {task, plan, passable, .queue.entries.task = task};
    *walk = (PixelWalk){0};
    /* The middle of a gap is half its width, and half a pixel, from the wall's nearest pixel. */
    unsigned least = (unsigned)(fmax(plan->narrowest / 2, 1) * STRAIGHT);
    for (size_t i = 0; passable.values && i < size; i++)
        passable.values[i] = !plan->outside.values[i] && plan->room.steps[i] >= least;
    if (!regions_find(task, passable, BY_SIDES, &walker.parts))
        return false;
    walker.costs = task_alloc(task, size, sizeof *walker.costs);
    walker.notes = task_alloc(task, size, 1);
    bool ok = walker.costs && walker.notes && walk_within(&walker, ends, walk);
    regions_free(task, &walker.parts);
    queue_free(&walker.queue);
    task_free(task, walker.costs);
    task_free(task, walker.notes);
    task_free(task, passable.values);
    return ok && task_ok(task);
}
