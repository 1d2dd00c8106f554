/*
 * Where four cells nearly meet, two of them share a side that is too short to walk through. It
 * would look like a passage if it were open, and like a thorn if it were not. So its two ends are
 * made one corner, the shortest such sides first, for as long as each cell keeps four.
 *
 * A short side that ends on the rim is drawn into the rim. That matters most in a neck, which a
 * corner in its middle would cut into two slits.
 */
#include "grid/organic/draft.h"

enum { LONGEST_REMOVED = 600, LONGEST_STUB = 380, STEP = 100, LEAST_ROOM = 300 };

typedef struct {
    Draft *draft;
    uint32_t *parents; /* for each corner: the one that it has been made one with */
    uint8_t *merged;   /* for each corner */
    uint32_t *counts;  /* of each cell's sides */
} Removal;

static uint32_t far_corner(const Removal *removal, uint32_t side)
{
    return removal->parents[mesh_end_corner(removal->draft->mesh, side)];
}

/* Whether a cell's centre is well to the right of a line. */
static bool leaves_room(const Mesh *mesh, uint32_t side, FixedVector from, FixedVector to)
{
    FixedVector center = mesh->centers[mesh->sides[side].cell];
    return fixed_cross(fixed_minus(to, from), fixed_minus(center, from)) > 0 &&
           fixed_distance(fixed_nearest_on(from, to, center), center) >= LEAST_ROOM;
}

/* Whether the other sides at the end of this one would be sound, if that end were moved. */
static bool may_move_end(const Removal *removal, uint32_t side, FixedVector place, bool is_to_rim)
{
    const Draft *draft = removal->draft;
    const Mesh *mesh = draft->mesh;
    for (uint32_t other = mesh_next(mesh, side); other != mesh->sides[side].twin;
         other = mesh_next(mesh, mesh->sides[other].twin)) {
        uint32_t twin = mesh->sides[other].twin, corner = far_corner(removal, other);
        FixedVector far = mesh->corners[corner];
        if (twin == NO_SIDE)
            return false;
        if ((is_to_rim || draft_is_on_rim(draft, corner)) &&
            !(raster_holds_line(draft->raster, place, far) &&
              leaves_room(mesh, other, place, far) && leaves_room(mesh, twin, far, place)))
            return false;
    }
    return true;
}

/* Whether another short side goes on from the end of this one to the rim. */
static bool ends_in_neck(const Removal *removal, uint32_t side)
{
    const Mesh *mesh = removal->draft->mesh;
    for (uint32_t other = mesh_next(mesh, side);
         other != mesh->sides[side].twin && mesh->sides[other].twin != NO_SIDE;
         other = mesh_next(mesh, mesh->sides[other].twin))
        if (draft_is_on_rim(removal->draft, far_corner(removal, other)) &&
            fixed_length(mesh_chord(mesh, other)) < LONGEST_REMOVED + STEP / 2)
            return true;
    return false;
}

/* Its end is not on the rim, and is moved to its beginning. */
static void remove_if_short(const Removal *removal, uint32_t side, int64_t limit)
{
    const Draft *draft = removal->draft;
    Mesh *mesh = draft->mesh;
    MeshSide *own = &mesh->sides[side], *twin = &mesh->sides[own->twin];
    uint32_t from = own->corner, to = twin->corner;
    int64_t square = fixed_distance_squared(mesh->corners[from], mesh->corners[to]);
    if (square >= limit * limit || removal->merged[from] || removal->merged[to] || from == to)
        return;
    uint32_t fewest = MIN(removal->counts[own->cell], removal->counts[twin->cell]);
    FixedVector place = mesh->corners[from];
    if (draft_is_on_rim(draft, from)) {
        bool is_stub = square < (int64_t)LONGEST_STUB * LONGEST_STUB && fewest > 3;
        if (fewest <= 2 || !(is_stub || ends_in_neck(removal, side)) ||
            !may_move_end(removal, side, place, true))
            return;
    } else {
        place = fixed_towards(place, mesh->corners[to], 1, 2);
        if (fewest <= 4 || !may_move_end(removal, side, place, false) ||
            !may_move_end(removal, own->twin, place, false))
            return;
    }
    mesh->corners[from] = place;
    removal->parents[to] = from;
    removal->merged[from] = removal->merged[to] = 1;
    removal->counts[own->cell]--;
    removal->counts[twin->cell]--;
    own->is_barred = twin->is_barred = true;
}

/* Of twins, true for the one that begins on the rim, or for the earlier if neither does. */
static bool may_be_removed(const Draft *draft, uint32_t side)
{
    const Mesh *mesh = draft->mesh;
    const MeshSide *own = &mesh->sides[side];
    return own->twin != NO_SIDE && !draft_is_on_rim(draft, mesh->sides[own->twin].corner) &&
           (mesh_owns(mesh, side) || draft_is_on_rim(draft, own->corner)) &&
           fixed_distance_squared(mesh->corners[own->corner],
                                  mesh->corners[mesh->sides[own->twin].corner]) <
               (int64_t)LONGEST_REMOVED * LONGEST_REMOVED;
}

bool draft_remove_short_sides(Draft *draft)
{
    Task *task = draft->task;
    Mesh *mesh = draft->mesh;
    Removal removal = {draft};
    Buffer shorts = {.task = task};
    removal.parents = task_alloc(task, mesh->corner_count, sizeof(uint32_t));
    removal.merged = task_zalloc(task, mesh->corner_count, 1);
    removal.counts = task_alloc(task, mesh->cell_count, sizeof(uint32_t));
    if (!removal.parents || !removal.merged || !removal.counts)
        return false;
    for (uint32_t corner = 0; corner < mesh->corner_count; corner++)
        removal.parents[corner] = corner;
    for (Cell cell = 0; cell < mesh->cell_count; cell++)
        removal.counts[cell] = mesh->first_sides[cell + 1] - mesh->first_sides[cell];
    for (uint32_t side = 0; side < mesh->side_count; side++)
        if (may_be_removed(draft, side))
            buffer_append(&shorts, &side, sizeof side);
    for (int64_t limit = 2 * (int64_t)STEP; limit <= LONGEST_REMOVED; limit += STEP)
        for (size_t i = 0; i < BUFFER_COUNT(&shorts, uint32_t) && !task_interrupted(task, i); i++)
            remove_if_short(&removal, BUFFER_ITEMS(&shorts, uint32_t)[i], limit);
    for (MeshSide *side = mesh->sides; side < mesh->sides + mesh->side_count; side++) {
        side->corner = removal.parents[side->corner];
        side->cell = side->is_barred ? NO_SIDE : side->cell;
    }
    buffer_free(&shorts);
    task_free(task, removal.parents);
    task_free(task, removal.merged);
    task_free(task, removal.counts);
    return task_ok(task) && mesh_rearrange(task, mesh, NULL);
}
