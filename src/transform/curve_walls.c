/*
 * Only carving decides which sides are one wall. At each corner, the two walls that are most nearly
 * in line are taken to run through it. Then:
 *
 *   1. Each such corner moves a little, until it bends its wall about as much as the corners before
 *      and after it do. So a staircase becomes a wave, while a U-turn keeps its width.
 *   2. Its two walls are joined by a parabola, from the middle of one to the middle of the other,
 *      and it moves to the top of that. Any other wall there bends to meet it.
 *
 * No move is made that would leave an opening or a centre too little room. The cells on both sides
 * follow the curve, so a document's polygons and its walls agree.
 */
#include "transform/curve_walls.h"

#include "base/buffer.h"
#include "grid/mesh/mesh.h"

enum { EASINGS = 2, LONGEST_REACH = 650, TOLERANCE = 6 };

/*
 * The least distances from a corner: to the far end of a side, a centre, and the way between two.
 */
typedef struct {
    int64_t side, center, way;
} Room;

static const Room room_to_ease = {780, 560, 330}, room_to_round = {640, 400, 220};

typedef struct {
    FixedVector was;     /* the corner, before it was rounded */
    uint32_t through[2]; /* the walls that run through it, as sides that begin there; or NO_SIDE */
    int32_t share;       /* of the parabola's full reach, in quarters */
    bool is_seen, is_on_rim, is_near_rim;
} Turn;

/* The next side that begins at the same corner, which is not on the rim. */
static uint32_t side_after(const Mesh *mesh, uint32_t side)
{
    return mesh_next(mesh, mesh->sides[side].twin);
}

/* For a side that is not on the rim. */
static uint32_t far_corner(const Mesh *mesh, uint32_t side)
{
    return mesh->sides[mesh->sides[side].twin].corner;
}

/* Returns the wall that ends at the corner, if that is the only one there; or else NO_SIDE. */
static uint32_t find_straightest(const Grid *grid, uint32_t first, uint32_t pair[2])
{
    const Mesh *mesh = grid->mesh;
    uint32_t walls[MAX_DIRECTIONS], side = first;
    FixedVector ways[MAX_DIRECTIONS];
    int64_t least = INT64_MAX;
    size_t count = 0;
    do {
        if (!mesh_is_open(mesh, grid->open, side) && count < COUNT_OF(walls))
            walls[count++] = side;
        side = side_after(mesh, side);
    } while (side != first);
    for (size_t i = 0; i < count; i++) {
        ways[i] =
            count > 2 ? fixed_resized(mesh_chord(mesh, walls[i]), FIXED_UNIT) : (FixedVector){0, 0};
        for (size_t j = 0; j < i; j++) {
            if (fixed_dot(ways[i], ways[j]) < least) {
                least = fixed_dot(ways[i], ways[j]);
                pair[0] = walls[i];
                pair[1] = walls[j];
            }
        }
    }
    return count == 1 ? walls[0] : NO_SIDE;
}

static bool comes_too_near(FixedVector from, FixedVector to, FixedVector other, int64_t least)
{
    int64_t after = fixed_distance_squared(to, other);
    return after < least * least && after < fixed_distance_squared(from, other);
}

/* Moves a corner, unless that takes too much room. Its own wall may grow shorter. */
static bool try_to_move(const Mesh *mesh, const Turn *turn, FixedVector place, Room room)
{
    uint32_t first = turn->through[0], side = first;
    FixedVector *corner = &mesh->corners[mesh->sides[first].corner];
    do {
        bool is_own = side == first || side == turn->through[1];
        if ((!is_own &&
             comes_too_near(*corner, place, mesh->corners[far_corner(mesh, side)], room.side)) ||
            comes_too_near(*corner, place, mesh->centers[mesh->sides[side].cell], room.center))
            return false;
        FixedVector here = mesh->centers[mesh->sides[side].cell],
                    there = mesh->centers[mesh->sides[mesh->sides[side].twin].cell];
        if (!is_own &&
            comes_too_near(*corner, place, fixed_nearest_on(here, there, place), room.way))
            return false;
        FixedVector far = mesh->corners[far_corner(mesh, side)];
        if (turn->is_near_rim &&
            (mesh_crosses_rim(mesh, mesh->sides[side].cell, place, far) ||
             mesh_crosses_rim(mesh, mesh->sides[mesh->sides[side].twin].cell, far, place)))
            return false;
        side = side_after(mesh, side);
    } while (side != first);
    *corner = place;
    return true;
}

/* A stub on the rim that is too short to bar any way would look like a thorn, so it is drawn in. */
static void draw_in_stub(const Mesh *mesh, const Turn *turns, uint32_t side)
{
    enum { LONGEST = 420, HIDDEN = 50 };
    FixedVector root = mesh_to(mesh, side), stub = fixed_minus(mesh_from(mesh, side), root);
    Turn tip = {.through = {side, side}, .is_near_rim = true};
    if (turns[far_corner(mesh, side)].is_on_rim && fixed_length(stub) < LONGEST)
        try_to_move(mesh, &tip, fixed_plus(root, fixed_resized(stub, HIDDEN)), room_to_round);
}

/* From a corner to the middle between its two neighbours along the wall. */
static FixedVector bend_at(const Mesh *mesh, const Turn *turn)
{
    FixedVector between = fixed_towards(mesh->corners[far_corner(mesh, turn->through[0])],
                                        mesh->corners[far_corner(mesh, turn->through[1])], 1, 2);
    return fixed_minus(between, mesh_from(mesh, turn->through[0]));
}

static void ease(const Mesh *mesh, const Turn *turns, const Turn *turn)
{
    FixedVector excess = fixed_scaled(bend_at(mesh, turn), 2, 1);
    for (size_t i = 0; i < COUNT_OF(turn->through); i++) {
        uint32_t back = mesh->sides[turn->through[i]].twin;
        const Turn *next = &turns[mesh->sides[back].corner];
        if (next->through[0] == back || next->through[1] == back)
            excess = fixed_minus(excess, bend_at(mesh, next));
    }
    try_to_move(mesh, turn,
                fixed_plus(mesh_from(mesh, turn->through[0]), fixed_scaled(excess, 1, 14)),
                room_to_ease);
}

/* Where the parabola about a side's first corner leaves it. */
static FixedVector foot_of(const Mesh *mesh, const Turn *turns, uint32_t side)
{
    const Turn *turn = &turns[mesh->sides[side].corner];
    FixedVector way = fixed_minus(turns[far_corner(mesh, side)].was, turn->was);
    if (fixed_dot(way, way) > 4 * (int64_t)LONGEST_REACH * LONGEST_REACH)
        way = fixed_resized(way, 2 * (int64_t)LONGEST_REACH);
    return fixed_plus(turn->was, fixed_scaled(way, turn->share, 8));
}

/* Takes the widest parabola that there is room for. The tightest needs next to none. */
static void round_off(const Mesh *mesh, const Turn *turns, Turn *turn)
{
    for (turn->share = 4; turn->share > 0; turn->share--) {
        FixedVector between = fixed_towards(foot_of(mesh, turns, turn->through[0]),
                                            foot_of(mesh, turns, turn->through[1]), 1, 2);
        if (try_to_move(mesh, turn, fixed_towards(turn->was, between, 1, 2),
                        turn->share > 1 ? room_to_round : (Room){0, 0}))
            return;
    }
}

/* Appends a place, unless it is next to the one before or to the side's end. */
static void add_bend(Mesh *mesh, uint32_t side, FixedVector place, Buffer *bends)
{
    enum { NEAREST = 20 };
    MeshSide *own = &mesh->sides[side];
    FixedVector before =
        own->bend_count ? BUFFER_ITEMS(bends, FixedVector)[own->first_bend + own->bend_count - 1]
                        : mesh_from(mesh, side);
    if (MIN(fixed_distance_squared(place, before),
            fixed_distance_squared(place, mesh->corners[far_corner(mesh, side)])) >
        (int64_t)NEAREST * NEAREST)
        own->bend_count += buffer_append(bends, &place, sizeof place);
}

static void add_parabola(Mesh *mesh, uint32_t side, const FixedVector points[3], Buffer *bends)
{
    FixedVector chord = fixed_minus(points[2], points[0]);
    int64_t area = fixed_cross(chord, fixed_minus(points[1], points[0])),
            length = fixed_length(chord);
    int64_t pieces = 1 + whole_root(MAX(area, -area) / (2 * MAX(length, 1) * TOLERANCE));
    add_bend(mesh, side, points[0], bends);
    for (int64_t i = 1; i < pieces; i++) {
        FixedVector sum = fixed_plus(fixed_scaled(points[0], (pieces - i) * (pieces - i), 1),
                                     fixed_plus(fixed_scaled(points[1], 2 * i * (pieces - i), 1),
                                                fixed_scaled(points[2], i * i, 1)));
        add_bend(mesh, side, fixed_scaled(sum, 1, pieces * pieces), bends);
    }
    add_bend(mesh, side, points[2], bends);
}

/* Each half of a wall is a parabola: it leaves the straight side, and ends at the moved corner. */
static void bend_wall(Mesh *mesh, const Turn *turns, uint32_t side, Buffer *bends)
{
    MeshSide *own = &mesh->sides[side], *twin = &mesh->sides[own->twin];
    FixedVector near = foot_of(mesh, turns, side), far = foot_of(mesh, turns, own->twin);
    own->first_bend = (uint32_t)BUFFER_COUNT(bends, FixedVector);
    add_parabola(mesh, side,
                 (FixedVector[]){mesh_from(mesh, side),
                                 fixed_towards(near, turns[own->corner].was, 1, 2), near},
                 bends);
    add_parabola(mesh, side,
                 (FixedVector[]){far, fixed_towards(far, turns[twin->corner].was, 1, 2),
                                 mesh_to(mesh, side)},
                 bends);
    twin->first_bend = own->first_bend;
    twin->bend_count = own->bend_count;
    twin->is_reversed = true;
}

static bool move_corners(Task *task, const Grid *grid, Turn *turns)
{
    const Mesh *mesh = grid->mesh;
    for (uint32_t corner = 0; corner < mesh->corner_count; corner++)
        turns[corner] = (Turn){.through = {NO_SIDE, NO_SIDE}};
    for (uint32_t side = 0; side < mesh->side_count; side++) {
        if (mesh->sides[side].twin != NO_SIDE)
            continue;
        turns[mesh->sides[side].corner].is_on_rim = true;
        FOR_EACH_SIDE (other, mesh, mesh->sides[side].cell)
            turns[mesh->sides[other].corner].is_near_rim = true;
    }
    for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(task, side); side++) {
        Turn *turn = &turns[mesh->sides[side].corner];
        if (turn->is_seen || turn->is_on_rim)
            continue;
        turn->is_seen = true;
        uint32_t alone = find_straightest(grid, side, turn->through);
        if (alone != NO_SIDE && turn->is_near_rim)
            draw_in_stub(mesh, turns, alone);
    }
    for (int round = 0; round < EASINGS; round++)
        for (uint32_t corner = 0; corner < mesh->corner_count && !task_interrupted(task, corner);
             corner++)
            if (turns[corner].through[0] != NO_SIDE)
                ease(mesh, turns, &turns[corner]);
    for (uint32_t corner = 0; corner < mesh->corner_count; corner++)
        turns[corner].was = mesh->corners[corner];
    for (uint32_t corner = 0; corner < mesh->corner_count && !task_interrupted(task, corner);
         corner++)
        if (turns[corner].through[0] != NO_SIDE)
            round_off(mesh, turns, &turns[corner]);
    return task_ok(task);
}

bool curve_walls(Task *task, Grid *grid)
{
    Mesh *mesh = grid->mesh;
    if (!mesh)
        return true;
    Turn *turns = task_alloc(task, mesh->corner_count, sizeof *turns);
    Buffer bends = {.task = task};
    if (!turns || !move_corners(task, grid, turns) ||
        !buffer_append(&bends, mesh->bends, mesh->bend_count * sizeof(FixedVector)))
        return false;
    for (uint32_t side = 0;
         side < mesh->side_count && task_ok(task) && !task_interrupted(task, side); side++)
        if (mesh->sides[side].twin != NO_SIDE && mesh_owns(mesh, side) &&
            !mesh_is_open(mesh, grid->open, side))
            bend_wall(mesh, turns, side, &bends);
    task_free(task, mesh->bends);
    task_free(task, turns);
    mesh->bends = BUFFER_ITEMS(&bends, FixedVector);
    mesh->bend_count = (uint32_t)BUFFER_COUNT(&bends, FixedVector);
    return task_ok(task);
}
