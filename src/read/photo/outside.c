/*
 * The outside is what a ball covers as it rolls in from the picture's edge, if it is too large for
 * the corridors. So it follows any silhouette, and stops at the openings in the outer wall. Those
 * are then the places where the maze's corridors touch the outside.
 */
#include "read/photo/outside.h"

#include "image/regions.h"

/* Radii, in corridors. A drawing by hand has some that are much wider than usual. */
#define SNUG_BALL 1.1
#define LOOSE_BALL 1.5
#define LARGE_BALL 5.0

/* In corridors: the least width of an opening. */
#define NARROWEST_OPENING 0.4

static bool is_on_edge(Plane plane, size_t x, size_t y)
{
    return x == 0 || y == 0 || x + 1 == plane.width || y + 1 == plane.height;
}

/* 1 where the ball covers the picture, and 0 elsewhere. */
static Plane roll_ball(Task *task, const Distances *clearance, double radius)
{
    Regions free;
    Plane plane = plane_create(task, clearance->width, clearance->height);
    Distances cover = {clearance->width, clearance->height,
                       task_alloc(task, plane_size(plane), sizeof(uint16_t)), NULL};
    if (!plane.values || !cover.steps)
        return (Plane){0};
    unsigned least = (unsigned)(radius * STRAIGHT);
    for (size_t y = 0, i = 0; y < plane.height; y++)
        for (size_t x = 0; x < plane.width; x++, i++)
            plane.values[i] = clearance->steps[i] >= least || is_on_edge(plane, x, y);
    if (!regions_find(task, plane, BY_SIDES, &free))
        return (Plane){0};
    /* Each place that the ball reaches covers all that is nearer to it than a wall. */
    for (size_t i = 0, size = plane_size(plane); i < size; i++)
        cover.steps[i] =
            free.labels[i] == free.labels[0] ? (uint16_t)(FAR - clearance->steps[i]) : FAR;
    regions_free(task, &free);
    if (!distances_spread(task, &cover))
        return (Plane){0};
    for (size_t i = 0, size = plane_size(plane); i < size; i++)
        plane.values[i] = cover.steps[i] < FAR;
    distances_free(task, &cover);
    return plane;
}

static bool touches(Plane plane, size_t at)
{
    const uint8_t *value = plane.values + at;
    return value[-1] || value[1] || *(value - plane.width) || value[plane.width];
}

/*
 * Takes back from the outside any hall that the ball got into by a wide opening. That is a bay
 * which a much larger ball cannot enter, and which is deeper than its mouth is wide.
 */
static bool reclaim_halls(Task *task, const Distances *clearance, double corridor, Plane outside)
{
    Regions bays;
    Plane beyond = roll_ball(task, clearance, LARGE_BALL * corridor);
    Plane between = plane_create(task, outside.width, outside.height);
    if (!beyond.values || !between.values)
        return false;
    size_t size = plane_size(outside);
    for (size_t i = 0; i < size; i++)
        between.values[i] = outside.values[i] && !beyond.values[i];
    uint32_t *mouths = regions_find(task, between, BY_SIDES, &bays)
                           ? task_zalloc(task, bays.count, sizeof *mouths)
                           : NULL;
    if (!mouths)
        return false;
    for (size_t i = 0; i < size; i++)
        if (bays.labels[i])
            mouths[bays.labels[i]] += touches(beyond, i);
    for (size_t i = 0; i < size; i++) {
        uint32_t bay = bays.labels[i];
        if (bay &&
            bays.list[bay].area > fmax((double)mouths[bay] * mouths[bay], 4 * corridor * corridor))
            outside.values[i] = 0;
    }
    regions_free(task, &bays);
    return true;
}

/* The corridors, without the nooks in the outer wall that the ball could not reach. */
static Plane find_corridors(Task *task, const Distances *clearance, double corridor, Plane outside)
{
    enum { LESSER = 12 };
    Regions parts;
    Plane floor = plane_create(task, outside.width, outside.height);
    unsigned least = (unsigned)(NARROWEST_OPENING / 2 * corridor * STRAIGHT) + STRAIGHT / 2;
    for (size_t i = 0, size = floor.values ? plane_size(floor) : 0; i < size; i++)
        floor.values[i] = !outside.values[i] && clearance->steps[i] >= least;
    if (!floor.values || !regions_find(task, floor, BY_SIDES, &parts))
        return (Plane){0};
    uint32_t largest = 0;
    for (uint32_t label = 1; label < parts.count; label++)
        largest = MAX(largest, parts.list[label].area);
    for (size_t i = 0, size = plane_size(floor); i < size; i++)
        floor.values[i] = parts.list[parts.labels[i]].area > largest / LESSER;
    regions_free(task, &parts);
    return floor;
}

/* The unit vector that points away from the outside near an opening. */
static Spot way_in(Plane outside, Spot opening, double reach)
{
    Spot way = {0, 0};
    Rect at = {(int32_t)opening.x, (int32_t)opening.y, (int32_t)opening.x + 1,
               (int32_t)opening.y + 1};
    Rect around = rect_grown(at, (int32_t)reach, plane_rect(outside));
    for (int32_t y = around.top; y < around.bottom; y++)
        for (int32_t x = around.left; x < around.right; x++)
            if (outside.values[(size_t)y * outside.width + (size_t)x] &&
                hypot(x - opening.x, y - opening.y) < reach)
                way = (Spot){way.x + opening.x - x, way.y + opening.y - y};
    double length = fmax(hypot(way.x, way.y), 1);
    return (Spot){way.x / length, way.y / length};
}

static bool can_see(const Distances *clearance, Plane floor, Spot from, Spot to)
{
    int steps = (int)spot_distance(from, to) + 1;
    for (int step = 0; step < steps; step++)
        if (clearance->steps[plane_index(floor, spot_between(from, to, (double)step / steps))] <=
            STRAIGHT)
            return false;
    return true;
}

/*
 * One opening may be found twice, on both sides of a nook. Of two in sight of each other, the wider
 * is kept.
 */
static void add_opening(const Distances *clearance, double corridor, Plane floor, Opening opening,
                        Buffer *openings)
{
    enum { MOST_COMPARED = 64 };
    Opening *list = BUFFER_ITEMS(openings, Opening);
    for (size_t i = 0; i < MIN(BUFFER_COUNT(openings, Opening), MOST_COMPARED); i++) {
        if (spot_distance(list[i].at, opening.at) < 2.5 * corridor &&
            can_see(clearance, floor, list[i].at, opening.at)) {
            list[i] = opening.width > list[i].width ? opening : list[i];
            return;
        }
    }
    buffer_append(openings, &opening, sizeof opening);
}

static bool find_openings(Task *task, const Distances *clearance, double corridor, Plane floor,
                          Boundary *boundary)
{
    Regions contacts;
    Plane contact = plane_create(task, floor.width, floor.height);
    size_t size = contact.values ? plane_size(contact) : 0;
    for (size_t i = 0; i < size; i++)
        contact.values[i] = floor.values[i] && touches(boundary->outside, i);
    size_t *middles = regions_find(task, contact, BY_CORNERS, &contacts)
                          ? task_zalloc(task, contacts.count, sizeof *middles)
                          : NULL;
    if (!middles)
        return false;
    for (size_t i = 0; i < size; i++) {
        size_t *middle = &middles[contacts.labels[i]];
        if (contacts.labels[i] && (!*middle || clearance->steps[i] > clearance->steps[*middle]))
            *middle = i;
    }
    for (uint32_t label = 1; label < contacts.count && task_continue(task); label++) {
        Spot at = plane_spot(floor, middles[label]);
        Opening opening = {at, way_in(boundary->outside, at, 1.5 * corridor),
                           2 * distance_at(clearance, middles[label])};
        add_opening(clearance, corridor, floor, opening, &boundary->openings);
    }
    return task_ok(task);
}

/* Gives the middle of all that is within the maze, and says whether that is about a disc. */
static bool is_round(Plane outside, Spot *middle)
{
    const double roundish = 1.16; /* a square's corners are at 1.25 */
    Spot sum = {0, 0};
    double area = 0, farthest = 0;
    for (size_t pass = 0; pass < 2; pass++) {
        *middle = (Spot){sum.x / fmax(area, 1), sum.y / fmax(area, 1)};
        for (uint32_t y = 0; y < outside.height; y++) {
            for (uint32_t x = 0; x < outside.width; x++) {
                if (outside.values[(size_t)y * outside.width + x])
                    continue;
                if (pass) {
                    farthest = fmax(farthest, spot_distance(*middle, (Spot){x, y}));
                    continue;
                }
                sum = (Spot){sum.x + x, sum.y + y};
                area++;
            }
        }
    }
    return farthest < roundish * sqrt(area / M_PI);
}

/*
 * The open floor nearest to the middle, or a room there. A room is the widest place in the maze,
 * and by far unless it is the hub of a round one.
 */
static void find_center(const Distances *clearance, const MazeWalls *maze, Plane floor,
                        Boundary *boundary)
{
    const double roomy = 0.85, central = 0.12;
    Spot middle;
    double wider = is_round(boundary->outside, &middle) ? 1 : 1.3;
    Spot room = boundary->center = middle;
    double reach = central * rect_extent(maze->box), best = -INFINITY, widest[2] = {0, 0};
    for (size_t y = 0, i = 0; y < floor.height; y++) {
        for (size_t x = 0; x < floor.width; x++, i++) {
            if (!floor.values[i])
                continue;
            Spot at = {(double)x, (double)y};
            double width = distance_at(clearance, i), away = spot_distance(at, middle);
            bool is_central = away < reach + width;
            room = is_central && width > widest[true] ? at : room;
            widest[is_central] = fmax(widest[is_central], width);
            boundary->center = width - away > best ? at : boundary->center;
            best = fmax(best, width - away);
        }
    }
    boundary->has_room =
        widest[true] > fmax(roomy * (maze->corridor + maze->wall / 2), wider * widest[false]);
    if (boundary->has_room)
        boundary->center = room;
}

bool outside_find(Task *task, const MazeWalls *maze, Boundary *boundary)
{
    const double even = 0.75;
    Task scratch;
    Distances clearance;
    double corridor = maze->corridor;
    *boundary = (Boundary){.openings.task = task};
    task_begin_part(&scratch, task);
    if (!distances_measure(&scratch, maze->walls, false, &clearance))
        return task_end_part(&scratch, task);
    Plane outside = roll_ball(&scratch, &clearance,
                              (maze->evenness > even ? SNUG_BALL : LOOSE_BALL) * corridor + 1);
    if (outside.values && reclaim_halls(&scratch, &clearance, corridor, outside)) {
        boundary->outside = plane_copy(task, outside);
        Plane floor = find_corridors(&scratch, &clearance, corridor, outside);
        boundary->corridors = floor.values ? plane_copy(task, floor) : floor;
        if (boundary->outside.values && boundary->corridors.values &&
            find_openings(&scratch, &clearance, corridor, floor, boundary))
            find_center(&clearance, maze, floor, boundary);
    }
    return task_end_part(&scratch, task);
}
