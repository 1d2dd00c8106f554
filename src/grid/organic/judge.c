/*
 * A side is barred if its opening would be narrow, or hard to reach from a centre. Then it is only
 * ever a wall. If the maze would fall apart without it, it is kept, and is a flaw. So is a cell on
 * the rim that is cramped, pinched or crossed by one of its own sides.
 */
#include "base/disjoint_sets.h"
#include "grid/organic/draft.h"

/* From a centre to a side; a gap must be twice this. */
enum { LEAST_ROOM = 275 };

/* How bad each flaw is. */
enum { CRAMPED = 2, CROSSED = 16 };

/* How near the straight way between two centres comes to an end of their side, or to the rim. */
static int64_t clearance_of(const Draft *draft, uint32_t side)
{
    enum { SAMPLES = 12 };
    const Mesh *mesh = draft->mesh;
    const MeshSide *own = &mesh->sides[side], *twin = &mesh->sides[own->twin];
    FixedVector from = mesh->centers[own->cell], to = mesh->centers[twin->cell],
                way = fixed_minus(to, from);
    int64_t least = MIN(fixed_cross(fixed_minus(mesh->corners[own->corner], from), way),
                        fixed_cross(way, fixed_minus(mesh->corners[twin->corner], from))) /
                    MAX(fixed_length(way), 1);
    if (!mesh_is_on_rim(mesh, own->cell) && !mesh_is_on_rim(mesh, twin->cell))
        return least;
    if (mesh_crosses_rim(mesh, own->cell, from, to) || mesh_crosses_rim(mesh, twin->cell, from, to))
        return 0;
    for (int64_t i = 1; i < SAMPLES; i++) {
        int64_t depth = raster_depth_at(draft->raster, fixed_towards(from, to, i, SAMPLES));
        least = MIN(least, (whole_root(depth * FIXED_UNIT * FIXED_UNIT) - FIXED_UNIT / 2) /
                               draft->raster->scale);
    }
    return least;
}

/* The width of the opening that a side would leave: its length, or less if it is aslant the rim. */
static int64_t opening_of(const Draft *draft, uint32_t side)
{
    const Mesh *mesh = draft->mesh;
    uint32_t ends[] = {mesh->sides[side].corner, mesh_end_corner(mesh, side)};
    int64_t least = fixed_distance_squared(mesh->corners[ends[0]], mesh->corners[ends[1]]);
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        int32_t reach = draft_is_on_rim(draft, ends[end]) ? 3 * draft->raster->scale / 4 : -1;
        for (int32_t step = -reach; step <= reach; step++) {
            uint32_t point = rim_after(draft->rim, draft->rim_points[ends[end]], step);
            least = MIN(least, fixed_distance_squared(draft->rim->points[point].at,
                                                      mesh->corners[ends[!end]]));
        }
    }
    return whole_root(least);
}

static FixedVector middle_of(const Mesh *mesh, uint32_t side)
{
    return fixed_towards(mesh_from(mesh, side), mesh_to(mesh, side), 1, 2);
}

static void add_flaw(Draft *draft, FixedVector place, unsigned weight)
{
    draft->badness += weight;
    buffer_append(&draft->flaws, &place, sizeof place);
}

/* What a side must have if it is not to be barred. */
typedef struct {
    int64_t opening, clearance;
    unsigned badness;
} Standard;

/* Bars each side that fails the first standard, but for the best that the maze would fall apart
 * without. */
static bool bar_narrow_sides(Draft *draft)
{
    static const Standard standards[] = {{600, 150},          {550, 60},
                                         {550, INT64_MIN, 1}, {450, INT64_MIN, 2},
                                         {300, INT64_MIN, 4}, {0, INT64_MIN, 8}};
    Mesh *mesh = draft->mesh;
    uint32_t *parents = task_alloc(draft->task, mesh->cell_count, sizeof *parents),
             parts = mesh->cell_count;
    if (!parents)
        return false;
    for (Cell cell = 0; cell < mesh->cell_count; cell++)
        parents[cell] = cell;
    for (size_t i = 0; i < COUNT_OF(standards) && parts > 1; i++) {
        for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(draft->task, side);
             side++) {
            MeshSide *own = &mesh->sides[side];
            if (own->twin == NO_SIDE || !mesh_owns(mesh, side))
                continue;
            MeshSide *twin = &mesh->sides[own->twin];
            uint32_t one = set_root(parents, own->cell), other = set_root(parents, twin->cell);
            if (i > 0 && one == other)
                continue;
            own->is_barred = twin->is_barred = opening_of(draft, side) < standards[i].opening ||
                                               clearance_of(draft, side) < standards[i].clearance;
            if (own->is_barred || one == other)
                continue;
            parents[MAX(one, other)] = MIN(one, other);
            parts--;
            if (standards[i].badness)
                add_flaw(draft, middle_of(mesh, side), standards[i].badness);
        }
    }
    task_free(draft->task, parents);
    return task_ok(draft->task);
}

/*
 * Whether the corner at the end of a side is too near the cell's part of the rim. Where a side
 * leads from it to the rim, that is no gap within the cell, but the opening that opening_of
 * measures.
 */
static bool pinches(const Draft *draft, uint32_t side)
{
    const Mesh *mesh = draft->mesh;
    uint32_t next = mesh_next(mesh, side),
             ends[] = {mesh->sides[side].corner, mesh_end_corner(mesh, next)};
    FixedVector corner = mesh_from(mesh, next);
    FOR_EACH_SIDE (other, mesh, mesh->sides[side].cell) {
        for (uint32_t i = 1;
             mesh->sides[other].twin == NO_SIDE && i < mesh_piece_count(mesh, other); i++) {
            FixedVector bend = mesh_point(mesh, other, i);
            bool is_near = fixed_distance(bend, corner) < 2 * (int64_t)LEAST_ROOM;
            for (size_t end = 0; is_near && end < COUNT_OF(ends); end++)
                is_near = !draft_is_on_rim(draft, ends[end]) ||
                          fixed_distance(bend, mesh->corners[ends[end]]) > 2 * (int64_t)LEAST_ROOM;
            if (is_near)
                return true;
        }
    }
    return false;
}

static void find_flaws(Draft *draft, Cell cell)
{
    const Mesh *mesh = draft->mesh;
    FixedVector center = mesh->centers[cell];
    FOR_EACH_SIDE (side, mesh, cell) {
        if (mesh->sides[side].twin == NO_SIDE)
            continue;
        if (mesh_crosses_rim(mesh, cell, mesh_from(mesh, side), mesh_to(mesh, side)))
            add_flaw(draft, middle_of(mesh, side), CROSSED);
        if (!draft_is_on_rim(draft, mesh_end_corner(mesh, side)) && pinches(draft, side))
            add_flaw(draft, mesh_to(mesh, side), CRAMPED);
    }
    if (mesh_room_at(mesh, cell, center) < (int64_t)LEAST_ROOM * LEAST_ROOM ||
        !mesh_holds(mesh, cell, center))
        add_flaw(draft, center, CRAMPED);
}

bool draft_judge(Draft *draft)
{
    for (Cell cell = 0; cell < draft->mesh->cell_count && !task_interrupted(draft->task, cell);
         cell++)
        if (mesh_is_on_rim(draft->mesh, cell))
            find_flaws(draft, cell);
    return task_ok(draft->task) && bar_narrow_sides(draft);
}
