#include "draw/walls/mesh_walls.h"

#include "draw/walls/chains.h"
#include "grid/mesh/doorway.h"

/* Gives the part of a side that lies between two distances along it. */
static void trace_stretch(const Mesh *mesh, uint32_t side, int64_t from, int64_t to, bool joined,
                          Pen *pen)
{
    FixedVector at = mesh_from(mesh, side);
    bool is_whole = from == 0 && to == INT64_MAX;
    for (uint32_t i = 0; i < mesh_piece_count(mesh, side) && to > 0; i++) {
        FixedVector next = mesh_point(mesh, side, i + 1);
        int64_t length = is_whole ? 1 : fixed_distance(at, next);
        if (from < length) {
            pen->stroke(
                pen,
                (Stroke){fixed_to_vector(from > 0 ? fixed_towards(at, next, from, length) : at),
                         fixed_to_vector(to < length ? fixed_towards(at, next, to, length) : next),
                         0},
                joined);
            joined = true;
        }
        from -= length;
        to -= length;
        at = next;
    }
}

void mesh_walls_trace_side(const Mesh *mesh, uint32_t side, bool joined, Pen *pen)
{
    trace_stretch(mesh, side, 0, INT64_MAX, joined, pen);
}

void mesh_walls_trace_cell(const Mesh *mesh, Cell cell, Pen *pen)
{
    FOR_EACH_SIDE (side, mesh, cell)
        mesh_walls_trace_side(mesh, side, side > mesh->first_sides[cell], pen);
}

void mesh_walls_trace_doorway(const Mesh *mesh, Cell cell, Pen *pen)
{
    MeshDoorway doorway = mesh_doorway(mesh, cell);
    trace_stretch(mesh, doorway.side, doorway.from, doorway.to, false, pen);
}

static void trace_wall(const Mesh *mesh, uint32_t side, const Doorway *doorways, Pen *pen)
{
    const MeshSide *own = &mesh->sides[side];
    for (size_t i = 0; doorways && i < MAX_DOORWAYS; i++) {
        if (doorways[i].cell != own->cell || doorways[i].direction != own->direction)
            continue;
        MeshDoorway doorway = mesh_doorway(mesh, own->cell);
        trace_stretch(mesh, side, 0, doorway.from, false, pen);
        trace_stretch(mesh, side, doorway.to, INT64_MAX, false, pen);
        return;
    }
    mesh_walls_trace_side(mesh, side, false, pen);
}

bool mesh_walls_collect(const Grid *grid, const Doorway *doorways, bool only_rim, Buffer *strokes)
{
    const Mesh *mesh = grid->mesh;
    Collector collector = collector_for(strokes);
    for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(strokes->task, side);
         side++)
        if (only_rim ? mesh->sides[side].twin == NO_SIDE
                     : mesh_owns(mesh, side) && !mesh_is_open(mesh, grid->open, side))
            trace_wall(mesh, side, doorways, &collector.pen);
    return task_ok(strokes->task);
}
