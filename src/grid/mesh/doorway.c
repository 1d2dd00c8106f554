/*
 * A cell at the tip of an ear has a long stretch of the outer wall, and to leave all of it out
 * would cut the ear off. So a doorway is about as wide as a passage, and lies where the wall is
 * straightest, near the cell's centre, and with room in front of it.
 */
#include "grid/mesh/doorway.h"

/* A side of up to the first length opens as a whole. A longer one has a gap of the second. */
enum { LONGEST_WHOLE = 1100, USUAL_WIDTH = 860, LEAST_WIDTH = 560, STEP = 100, APPROACH = 1200 };

static bool is_blocked(const Mesh *mesh, MeshDoorway doorway, FixedVector inward)
{
    FixedVector middle = mesh_along(mesh, doorway.side, (doorway.from + doorway.to) / 2);
    FixedVector near = fixed_minus(middle, fixed_resized(inward, STEP)),
                far = fixed_minus(middle, fixed_resized(inward, APPROACH));
    uint32_t side = doorway.side;
    do {
        for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++)
            if (fixed_lines_cross(near, far, mesh_point(mesh, side, i),
                                  mesh_point(mesh, side, i + 1)))
                return true;
        side = mesh->sides[side].next_on_rim;
    } while (side != doorway.side);
    return false;
}

/* Keeps the stretch if it is better than the best so far. */
static void consider(const Mesh *mesh, MeshDoorway doorway, MeshDoorway *best, int64_t *least_fault)
{
    FixedVector from = mesh_along(mesh, doorway.side, doorway.from),
                to = mesh_along(mesh, doorway.side, doorway.to);
    int64_t width = fixed_distance(from, to);
    int64_t fault = 8 * (doorway.to - doorway.from - width) +
                    fixed_distance(fixed_towards(from, to, 1, 2),
                                   mesh->centers[mesh->sides[doorway.side].cell]);
    if (width < LEAST_WIDTH || fault >= *least_fault)
        return;
    doorway.is_poor = 20 * width < 19 * (doorway.to - doorway.from) ||
                      is_blocked(mesh, doorway, fixed_turned(fixed_minus(to, from)));
    fault += doorway.is_poor ? 10 * FIXED_UNIT : 0;
    if (fault < *least_fault) {
        *least_fault = fault;
        *best = doorway;
    }
}

MeshDoorway mesh_doorway(const Mesh *mesh, uint32_t cell)
{
    enum { MOST_TRIES = 32 };
    MeshDoorway best = {NO_SIDE};
    int64_t least_fault = INT64_MAX;
    FOR_EACH_SIDE (side, mesh, cell) {
        const MeshSide *own = &mesh->sides[side];
        if (own->twin != NO_SIDE || own->faces_hole || own->direction == NO_DIRECTION)
            continue;
        int64_t length = mesh_length(mesh, side);
        int64_t width = length <= LONGEST_WHOLE ? length : USUAL_WIDTH;
        int64_t tries = MIN((length - width) / STEP + 1, MOST_TRIES);
        for (int64_t i = 0; i < tries; i++) {
            int64_t from = (length - width) * i / MAX(tries - 1, 1);
            consider(mesh, (MeshDoorway){side, from, from + width}, &best, &least_fault);
        }
    }
    return best;
}
