/*
 * Each side pulls its ends together a little, which straightens the lines of sides, and a short one
 * pushes them apart. Each centre holds its corners at a distance, so that no cell is squashed. A
 * corner on the rim slides along it to where its side is shortest, which is square to the rim or at
 * a notch. No move is made that would take a side out of the silhouette, or too near a centre.
 */
#include "grid/organic/draft.h"

enum { ROUNDS = 5 };

/* A side pulls if it is longer than the first, and pushes hard if it is shorter than the second. */
enum { SLACK_LENGTH = 500, GOOD_LENGTH = 850 };

/* From a corner: to the centre of a cell, to the rim, and along the rim to the next corner. */
enum { GOOD_RADIUS = 800, LEAST_RADIUS = 560, GOOD_DEPTH = 500, LEAST_ON_RIM = 600 };

/* From a side to the centre of a cell. */
enum { GOOD_ROOM = 400 };

/* The sides that begin at a corner, but for one along the rim. There are six at most. */
typedef struct {
    uint32_t sides[6];
    uint8_t count;
    bool is_near_rim;
} CornerSides;

static CornerSides *sides_by_corner(const Draft *draft)
{
    const Mesh *mesh = draft->mesh;
    CornerSides *by_corner = task_zalloc(draft->task, mesh->corner_count, sizeof *by_corner);
    for (uint32_t side = 0; by_corner && side < mesh->side_count; side++) {
        const MeshSide *own = &mesh->sides[side];
        CornerSides *meeting = &by_corner[own->corner];
        if (own->twin != NO_SIDE && meeting->count < COUNT_OF(meeting->sides))
            meeting->sides[meeting->count++] = side;
        if (!draft_is_on_rim(draft, own->corner))
            continue;
        FOR_EACH_SIDE (other, mesh, own->cell)
            by_corner[mesh->sides[other].corner].is_near_rim = true;
    }
    return by_corner;
}

/* Whether a side would come too near the centre of its cell, if it lay between these places. */
static bool would_crowd(const Mesh *mesh, uint32_t side, FixedVector from, FixedVector to)
{
    FixedVector center = mesh->centers[mesh->sides[side].cell];
    int64_t after = fixed_distance_squared(fixed_nearest_on(from, to, center), center);
    if (fixed_cross(fixed_minus(to, from), fixed_minus(center, from)) <= 0)
        return fixed_cross(mesh_chord(mesh, side), fixed_minus(center, mesh_from(mesh, side))) > 0;
    return after < (int64_t)GOOD_ROOM * GOOD_ROOM &&
           after <
               fixed_distance_squared(
                   fixed_nearest_on(mesh_from(mesh, side), mesh_to(mesh, side), center), center);
}

static bool may_move(const Draft *draft, const CornerSides *meeting, FixedVector place)
{
    const Mesh *mesh = draft->mesh;
    for (unsigned i = 0; i < meeting->count; i++) {
        uint32_t side = meeting->sides[i];
        FixedVector far = mesh_to(mesh, side);
        if (would_crowd(mesh, side, place, far) ||
            would_crowd(mesh, mesh->sides[side].twin, far, place) ||
            !raster_holds_line(draft->raster, place, far))
            return false;
    }
    return true;
}

/* The pull of a spring on its first end. Squared lengths are exact enough, and need no root. */
static FixedVector spring(FixedVector way, int64_t rest, int64_t stiffness)
{
    int32_t square = (int32_t)MIN(fixed_dot(way, way), 1 << 24) >> 4,
            at_rest = (int32_t)(rest * rest) >> 4;
    return fixed_scaled(way, stiffness * ((square - at_rest) * 1024 / (square + at_rest)), 1024);
}

static void pull(const Draft *draft, const CornerSides *meeting, FixedVector *corner)
{
    const Raster *raster = draft->raster;
    const Mesh *mesh = draft->mesh;
    FixedVector force = {0, 0};
    for (unsigned i = 0; i < meeting->count; i++) {
        const MeshSide *side = &mesh->sides[meeting->sides[i]];
        FixedVector along = fixed_minus(mesh->corners[mesh->sides[side->twin].corner], *corner),
                    inward = fixed_minus(mesh->centers[side->cell], *corner);
        force = fixed_plus(force, spring(along, SLACK_LENGTH, 1));
        if (fixed_dot(along, along) < (int64_t)GOOD_LENGTH * GOOD_LENGTH)
            force = fixed_plus(force, spring(along, GOOD_LENGTH, 3));
        force = fixed_plus(force, spring(inward, GOOD_RADIUS, 2));
        if (fixed_dot(inward, inward) < (int64_t)LEAST_RADIUS * LEAST_RADIUS)
            force = fixed_plus(force, spring(inward, LEAST_RADIUS, 8));
    }
    FixedVector place = fixed_plus(*corner, fixed_scaled(force, 1, 8));
    if (meeting->is_near_rim &&
        (raster_depth_at(raster, place) <
             MIN(raster_depth_at(raster, *corner), raster_depth_for(raster, GOOD_DEPTH)) ||
         !may_move(draft, meeting, place)))
        return;
    *corner = place;
}

/* How many points a corner may slide one way, if it is to stop `gap` short of the next corner. */
static int32_t free_run(const Draft *draft, const uint8_t *taken, uint32_t point, int32_t way,
                        int32_t gap)
{
    int32_t steps = 0;
    while (steps < draft->raster->scale + gap &&
           !taken[rim_after(draft->rim, point, way * (steps + 1))])
        steps++;
    return steps - gap;
}

/* A side that leaves the silhouette takes the best place where it does not, however cramped. */
static void slide(const Draft *draft, const CornerSides *meeting, uint32_t corner, uint8_t *taken)
{
    const Raster *raster = draft->raster;
    FixedVector *place = &draft->mesh->corners[corner],
                far = mesh_to(draft->mesh, meeting->sides[0]);
    uint32_t *point = &draft->rim_points[corner], best = *point;
    bool is_sound = raster_holds_line(raster, *place, far);
    int64_t least = is_sound ? fixed_distance_squared(*place, far) : INT64_MAX;
    int32_t gap = is_sound ? LEAST_ON_RIM * raster->scale / (int32_t)FIXED_UNIT : 2;
    for (int32_t way = -1; way <= 1; way += 2) {
        for (int32_t steps = 1, most = free_run(draft, taken, *point, way, gap); steps <= most;
             steps++) {
            uint32_t next = rim_after(draft->rim, *point, way * steps);
            FixedVector at = draft->rim->points[next].at;
            if (fixed_distance_squared(at, far) < least &&
                (is_sound ? may_move(draft, meeting, at) : raster_holds_line(raster, at, far))) {
                least = fixed_distance_squared(at, far);
                best = next;
            }
        }
    }
    taken[*point] = 0;
    taken[best] = 1;
    *point = best;
    *place = draft->rim->points[best].at;
}

/* Moves the centre of each cell that is not on the rim to the mean of its corners. */
static void follow_corners(const Draft *draft)
{
    const Mesh *mesh = draft->mesh;
    for (Cell cell = 0; cell < mesh->cell_count; cell++) {
        FixedVector sum = {0, 0};
        FOR_EACH_SIDE (side, mesh, cell)
            sum = fixed_plus(sum, mesh_from(mesh, side));
        if (!mesh_is_on_rim(mesh, cell))
            mesh->centers[cell] =
                fixed_scaled(sum, 1, mesh->first_sides[cell + 1] - mesh->first_sides[cell]);
    }
}

bool draft_even_out(Draft *draft, bool only_rim)
{
    Task *task = draft->task;
    Mesh *mesh = draft->mesh;
    CornerSides *by_corner = sides_by_corner(draft);
    uint8_t *taken = task_zalloc(task, draft->rim->count, 1);
    if (!by_corner || !taken)
        return false;
    for (uint32_t corner = 0; corner < mesh->corner_count; corner++)
        if (draft_is_on_rim(draft, corner))
            taken[draft->rim_points[corner]] = 1;
    for (int round = 0; round < (only_rim ? 1 : ROUNDS); round++) {
        if (!only_rim)
            follow_corners(draft);
        for (uint32_t corner = 0; corner < mesh->corner_count; corner++) {
            const CornerSides *meeting = &by_corner[corner];
            if (task_interrupted(task, corner))
                return false;
            if (!draft_is_on_rim(draft, corner) && !only_rim)
                pull(draft, meeting, &mesh->corners[corner]);
            else if (draft_is_on_rim(draft, corner) && meeting->count == 1)
                slide(draft, meeting, corner, taken);
        }
    }
    task_free(task, by_corner);
    task_free(task, taken);
    return true;
}
