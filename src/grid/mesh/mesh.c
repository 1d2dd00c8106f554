#include "grid/mesh/mesh.h"

uint32_t mesh_side_towards(const Mesh *mesh, uint32_t cell, unsigned direction)
{
    FOR_EACH_SIDE (side, mesh, cell)
        if (mesh->sides[side].direction == direction)
            return side;
    return NO_SIDE;
}

unsigned mesh_neighbors(const Mesh *mesh, uint32_t cell)
{
    unsigned directions = 0;
    FOR_EACH_SIDE (side, mesh, cell)
        directions |= (unsigned)(mesh->sides[side].twin != NO_SIDE) << mesh->sides[side].direction;
    return directions & UINT8_MAX;
}

bool mesh_crosses_rim(const Mesh *mesh, uint32_t cell, FixedVector from, FixedVector to)
{
    FOR_EACH_SIDE (side, mesh, cell) {
        for (uint32_t i = 0; mesh->sides[side].twin == NO_SIDE && i < mesh_piece_count(mesh, side);
             i++) {
            FixedVector a = mesh_point(mesh, side, i), b = mesh_point(mesh, side, i + 1);
            if (!fixed_equals(a, to) && !fixed_equals(b, from) && fixed_lines_cross(from, to, a, b))
                return true;
        }
    }
    return false;
}

int64_t mesh_length(const Mesh *mesh, uint32_t side)
{
    int64_t length = 0;
    for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++)
        length += fixed_distance(mesh_point(mesh, side, i), mesh_point(mesh, side, i + 1));
    return length;
}

FixedVector mesh_along(const Mesh *mesh, uint32_t side, int64_t distance)
{
    for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++) {
        FixedVector from = mesh_point(mesh, side, i), to = mesh_point(mesh, side, i + 1);
        int64_t length = fixed_distance(from, to);
        if (distance < length)
            return fixed_towards(from, to, distance, length);
        distance -= length;
    }
    return mesh_to(mesh, side);
}

uint32_t mesh_nearest(const Mesh *mesh, const uint8_t *inside, FixedVector place)
{
    uint32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t cell = 0; cell < mesh->cell_count; cell++) {
        int64_t distance = fixed_distance_squared(mesh->centers[cell], place);
        if (inside[cell] && distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

/* Steps from the rim, counted from 1. Returns the greatest. */
static uint32_t measure_depths(const Mesh *mesh, uint32_t *depths, uint32_t *queue)
{
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < mesh->cell_count; cell++)
        if ((depths[cell] = mesh_is_on_rim(mesh, cell)))
            queue[count++] = cell;
    for (uint32_t i = 0; i < count; i++) {
        FOR_EACH_SIDE (side, mesh, queue[i]) {
            uint32_t twin = mesh->sides[side].twin;
            if (twin == NO_SIDE || depths[mesh->sides[twin].cell])
                continue;
            queue[count] = mesh->sides[twin].cell;
            depths[queue[count++]] = depths[queue[i]] + 1;
        }
    }
    return count ? depths[queue[count - 1]] : 0;
}

uint32_t mesh_deep_middle(Task *task, const Mesh *mesh)
{
    uint32_t *depths = task_alloc(task, mesh->cell_count, 2 * sizeof *depths), middle = 0;
    uint8_t *is_deep = task_alloc(task, mesh->cell_count, 1);
    if (depths && is_deep) {
        uint32_t most = measure_depths(mesh, depths, depths + mesh->cell_count);
        for (uint32_t cell = 0; cell < mesh->cell_count; cell++)
            is_deep[cell] = depths[cell] >= most - most / 6;
        middle = mesh_nearest(mesh, is_deep, fixed_scaled(mesh->size, 1, 2));
    }
    task_free(task, depths);
    task_free(task, is_deep);
    return middle;
}

bool mesh_holds(const Mesh *mesh, uint32_t cell, FixedVector place)
{
    bool inside = false;
    FOR_EACH_SIDE (side, mesh, cell)
        for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++)
            inside ^=
                fixed_passes_right(mesh_point(mesh, side, i), mesh_point(mesh, side, i + 1), place);
    return inside;
}

static uint32_t leading_side(const Mesh *mesh, uint32_t cell, const uint32_t *numbers)
{
    uint32_t leader = mesh->first_sides[cell], least = UINT32_MAX;
    FOR_EACH_SIDE (side, mesh, cell) {
        uint32_t twin = mesh->sides[side].twin;
        if (mesh->sides[side].cell != NO_SIDE && twin != NO_SIDE &&
            numbers[mesh->sides[twin].cell] < least) {
            least = numbers[mesh->sides[twin].cell];
            leader = side;
        }
    }
    return leader;
}

bool mesh_rearrange(Task *task, Mesh *mesh, const uint32_t *order)
{
    Mesh old = *mesh;
    uint32_t *numbers = task_alloc(task, old.cell_count, sizeof *numbers);
    uint32_t *moved = task_alloc(task, old.side_count, sizeof *moved);
    mesh->first_sides = task_alloc(task, old.cell_count + 1, sizeof(uint32_t));
    mesh->sides = task_alloc(task, old.side_count, sizeof(MeshSide));
    mesh->centers = task_alloc(task, old.cell_count, sizeof(FixedVector));
    if (!numbers || !moved || !mesh->first_sides || !mesh->sides || !mesh->centers)
        return false;
    for (uint32_t cell = 0; cell < old.cell_count; cell++)
        numbers[order ? order[cell] : cell] = cell;
    mesh->side_count = 0;
    for (uint32_t cell = 0; cell < old.cell_count; cell++) {
        if (task_interrupted(task, cell))
            return false;
        uint32_t was = order ? order[cell] : cell, side = leading_side(&old, was, numbers);
        uint32_t first = old.first_sides[was], end = old.first_sides[was + 1];
        mesh->first_sides[cell] = mesh->side_count;
        mesh->centers[cell] = old.centers[was];
        for (uint32_t i = first; i < end; i++, side = side + 1 < end ? side + 1 : first) {
            if (old.sides[side].cell == NO_SIDE)
                continue;
            moved[side] = mesh->side_count;
            mesh->sides[mesh->side_count] = old.sides[side];
            mesh->sides[mesh->side_count++].cell = cell;
        }
    }
    mesh->first_sides[old.cell_count] = mesh->side_count;
    for (MeshSide *side = mesh->sides; side < mesh->sides + mesh->side_count; side++)
        side->twin = side->twin == NO_SIDE ? NO_SIDE : moved[side->twin];
    void *spent[] = {numbers, moved, old.first_sides, old.sides, old.centers};
    for (size_t i = 0; i < COUNT_OF(spent); i++)
        task_free(task, spent[i]);
    return true;
}

int64_t mesh_room_at(const Mesh *mesh, uint32_t cell, FixedVector place)
{
    int64_t least = INT64_MAX;
    FOR_EACH_SIDE (side, mesh, cell) {
        for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++) {
            FixedVector nearest =
                fixed_nearest_on(mesh_point(mesh, side, i), mesh_point(mesh, side, i + 1), place);
            least = MIN(least, fixed_distance_squared(nearest, place));
        }
    }
    return least;
}
