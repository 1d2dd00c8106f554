#include "grid/organic/draft.h"

/* How far a straight piece may stray from the rim. */
enum { TOLERANCE = 4 };

static bool is_straight(const Rim *rim, uint32_t from, int32_t steps)
{
    FixedVector start = rim->points[from].at,
                chord = fixed_minus(rim->points[rim_after(rim, from, steps)].at, start);
    int64_t most = TOLERANCE * fixed_length(chord);
    for (int32_t step = 1; step < steps; step++) {
        int64_t off =
            fixed_cross(chord, fixed_minus(rim->points[rim_after(rim, from, step)].at, start));
        if (off > most || off < -most)
            return false;
    }
    return true;
}

/* Keeps only the points of the rim at which it bends. */
static void add_bends(const Draft *draft, uint32_t side, Buffer *bends)
{
    const Rim *rim = draft->rim;
    MeshSide *own = &draft->mesh->sides[side];
    uint32_t point = draft->rim_points[own->corner],
             end = draft->rim_points[mesh_end_corner(draft->mesh, side)];
    FixedVector last = rim->points[point].at;
    own->first_bend = (uint32_t)BUFFER_COUNT(bends, FixedVector);
    do {
        int32_t steps = 1;
        while (rim_after(rim, point, steps) != end && steps < 2 * draft->raster->scale &&
               is_straight(rim, point, steps + 1))
            steps++;
        point = rim_after(rim, point, steps);
        FixedVector at = rim->points[point].at;
        if (!fixed_equals(at, last) && !fixed_equals(at, rim->points[end].at))
            own->bend_count += buffer_append(bends, &at, sizeof at);
        last = at;
    } while (point != end);
}

/*
 * Where a side leaves the rim at a tangent, the two may overlap. So the rim is cut across from that
 * corner, past each bend that is in the way. `sense` is 1 at the rim's beginning and -1 at its end.
 */
static void clear_tangent(Mesh *mesh, uint32_t on_rim, FixedVector other, int64_t sense)
{
    enum { LEAST_SINE = 200 };
    MeshSide *own = &mesh->sides[on_rim];
    FixedVector corner = sense > 0 ? mesh_from(mesh, on_rim) : mesh_to(mesh, on_rim);
    FixedVector along = fixed_resized(fixed_minus(other, corner), FIXED_UNIT);
    while (own->bend_count > 1) {
        uint32_t first = sense > 0 ? 1 : own->bend_count;
        FixedVector near = fixed_minus(mesh_point(mesh, on_rim, first), corner),
                    next = fixed_minus(mesh_point(mesh, on_rim, sense > 0 ? first + 1 : first - 1),
                                       corner);
        if (fixed_dot(near, along) <= 0 ||
            sense * fixed_cross(near, along) >= LEAST_SINE * fixed_length(near) ||
            sense * fixed_cross(next, near) <= 0 ||
            fixed_cross(near, along) * sense < -3 * (int64_t)LEAST_SINE * fixed_length(near))
            return;
        own->first_bend += sense > 0;
        own->bend_count--;
    }
}

static void clear_tangents(Mesh *mesh, Cell cell)
{
    FOR_EACH_SIDE (side, mesh, cell) {
        uint32_t next = mesh_next(mesh, side);
        if (mesh->sides[side].twin == NO_SIDE && mesh->sides[next].twin != NO_SIDE)
            clear_tangent(mesh, side, mesh_to(mesh, next), -1);
        if (mesh->sides[side].twin != NO_SIDE && mesh->sides[next].twin == NO_SIDE)
            clear_tangent(mesh, next, mesh_from(mesh, side), 1);
    }
}

/* The middle of a cell's area, or else its site. */
static FixedVector centroid_of(const Mesh *mesh, Cell cell, bool is_on_rim)
{
    FixedVector site = mesh->centers[cell], moment = {0, 0};
    int64_t area = 0;
    FOR_EACH_SIDE (side, mesh, cell) {
        for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++) {
            FixedVector from = fixed_minus(mesh_point(mesh, side, i), site),
                        to = fixed_minus(mesh_point(mesh, side, i + 1), site);
            area += fixed_cross(from, to);
            moment =
                fixed_plus(moment, fixed_scaled(fixed_plus(from, to), fixed_cross(from, to), 1));
        }
    }
    FixedVector centroid = fixed_plus(site, fixed_scaled(moment, 1, MAX(3 * area, 1)));
    return !is_on_rim || mesh_holds(mesh, cell, centroid) ? centroid : site;
}

/* The centroid of a bent or pointed cell is near its rim, and moves on while that gives it room. */
static FixedVector roomiest_near(const Mesh *mesh, Cell cell, FixedVector center)
{
    enum { STEP = 40, MOST_STEPS = 12, ENOUGH = 420 };
    int64_t room = mesh_room_at(mesh, cell, center);
    for (int step = 0; step < MOST_STEPS && room < (int64_t)ENOUGH * ENOUGH; step++) {
        FixedVector from = center;
        int64_t needed = (int64_t)square_of(whole_root(room) + STEP / 5);
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
            Point way = compass_step((Point){0, 0}, direction);
            FixedVector place =
                fixed_plus(from, fixed_scaled((FixedVector){way.x, way.y}, STEP, 1));
            int64_t found = mesh_room_at(mesh, cell, place);
            if (found >= needed && found > room && mesh_holds(mesh, cell, place)) {
                room = found;
                center = place;
            }
        }
        if (fixed_equals(from, center))
            break;
    }
    return center;
}

bool draft_finish(Draft *draft)
{
    Task *task = draft->task;
    Mesh *mesh = draft->mesh;
    Buffer bends = {.task = task};
    for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(task, side); side++)
        if (mesh->sides[side].twin == NO_SIDE && draft_is_on_rim(draft, mesh->sides[side].corner))
            add_bends(draft, side, &bends);
    mesh->bends = BUFFER_ITEMS(&bends, FixedVector);
    mesh->bend_count = (uint32_t)BUFFER_COUNT(&bends, FixedVector);
    for (Cell cell = 0; cell < mesh->cell_count && task_ok(task) && !task_interrupted(task, cell);
         cell++) {
        bool is_on_rim = mesh_is_on_rim(mesh, cell);
        if (is_on_rim)
            clear_tangents(mesh, cell);
        mesh->centers[cell] = centroid_of(mesh, cell, is_on_rim);
        if (is_on_rim)
            mesh->centers[cell] = roomiest_near(mesh, cell, mesh->centers[cell]);
    }
    return task_ok(task);
}
