/*
 * Each region is followed clockwise, a crack at a time. A side begins wherever three or four cracks
 * meet. Its twin is the side that ends with the same crack, walked the other way.
 */
#include "grid/organic/draft.h"

typedef struct {
    Draft *draft;
    const Cell *owners;
    Numbering corners; /* by the pixel that lies below and to the right */
    Buffer list, ends; /* each side, and its first and last cracks */
} Tracer;

static int32_t corner_before(const Raster *raster, Crack crack)
{
    return crack.pixel + (crack.way == 1 || crack.way == 2) + (crack.way >= 2 ? raster->width : 0);
}

/* Goes on to where three or four cracks meet, or to `stop`. Returns the last crack before that. */
static Crack walk_side(const Tracer *tracer, Crack *next, Crack stop)
{
    const Raster *raster = tracer->draft->raster;
    const int32_t steps[] = {1, raster->width, -1, -raster->width};
    const Cell *owners = tracer->owners;
    Crack crack = *next;
    Cell own = owners[crack.pixel], across = owners[crack_across(raster, crack)];
    for (;;) {
        int32_t onward = crack.pixel + steps[crack.way],
                diagonal = onward + steps[(crack.way + 3) % 4];
        Cell ahead = owners[onward], left = owners[diagonal];
        Crack after = crack_after(crack, onward, diagonal, ahead == own, left == own);
        if ((own != ahead) + (ahead != left) + (left != across) > 1 ||
            crack_key(after) == crack_key(stop)) {
            *next = after;
            return crack;
        }
        crack = after;
    }
}

/* `top` is the top of the region's first pixel. A region that is all the maze has one side. */
static bool trace_region(Tracer *tracer, Cell cell, Crack top)
{
    Crack first = top;
    walk_side(tracer, &first, top);
    Crack crack = first;
    do {
        uint64_t corner = (uint64_t)corner_before(tracer->draft->raster, crack);
        MeshSide side = {cell, numbering_add(&tracer->corners, corner)};
        Crack ends[2] = {crack};
        ends[1] = walk_side(tracer, &crack, first);
        buffer_append(&tracer->list, &side, sizeof side);
        buffer_append(&tracer->ends, ends, sizeof ends);
    } while (crack_key(crack) != crack_key(first));
    return task_ok(tracer->draft->task);
}

static uint32_t twin_of(const Tracer *tracer, uint32_t side)
{
    const Crack *ends = BUFFER_ITEMS(&tracer->ends, Crack), last = ends[2 * (size_t)side + 1];
    Crack back = {crack_across(tracer->draft->raster, last), (last.way + 2) % 4};
    if (tracer->owners[back.pixel] == NO_CELL)
        return NO_SIDE;
    FOR_EACH_SIDE (other, tracer->draft->mesh, tracer->owners[back.pixel])
        if (crack_key(ends[2 * (size_t)other]) == crack_key(back))
            return other;
    return NO_SIDE;
}

static void join_up(const Tracer *tracer)
{
    const Draft *draft = tracer->draft;
    const Raster *raster = draft->raster;
    Mesh *mesh = draft->mesh;
    for (uint32_t corner = 0; corner < mesh->corner_count; corner++) {
        int32_t pixel = (int32_t)BUFFER_ITEMS(&tracer->corners.keys, uint64_t)[corner];
        mesh->corners[corner] = raster_place(raster, pixel % raster->width * INT64_C(2),
                                             pixel / raster->width * INT64_C(2));
        draft->rim_points[corner] = NO_NUMBER;
    }
    for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(draft->task, side);
         side++) {
        Crack first = BUFFER_ITEMS(&tracer->ends, Crack)[2 * (size_t)side];
        uint32_t corner = mesh->sides[side].corner;
        mesh->sides[side].twin = twin_of(tracer, side);
        if (tracer->owners[crack_across(raster, first)] != NO_CELL)
            continue;
        draft->rim_points[corner] = numbering_find(&draft->rim->cracks, crack_key(first));
        mesh->corners[corner] = draft->rim->points[draft->rim_points[corner]].at;
    }
}

bool draft_trace(Draft *draft, const Voronoi *voronoi)
{
    Task *task = draft->task;
    Mesh *mesh = draft->mesh;
    Tracer tracer = {draft, voronoi->owners, {{task}}, {task}, {task}};
    int32_t *tops = task_alloc(task, voronoi->count, sizeof *tops);
    *mesh = (Mesh){voronoi->count};
    mesh->first_sides = task_zalloc(task, voronoi->count + 1, sizeof(uint32_t));
    mesh->centers = task_alloc(task, voronoi->count, sizeof(FixedVector));
    if (!numbering_reserve(&tracer.corners, 3 * voronoi->count) || !tops || !mesh->first_sides ||
        !mesh->centers)
        return false;
    const Cell *owners = voronoi->owners;
    for (int32_t pixel = (int32_t)raster_size(draft->raster); pixel-- > 0;)
        if (owners[pixel] != NO_CELL)
            tops[owners[pixel]] = pixel;
    for (Cell cell = 0; cell < voronoi->count; cell++) {
        if (task_interrupted(task, cell) || !trace_region(&tracer, cell, (Crack){tops[cell], 0}))
            return false;
        mesh->centers[cell] = raster_middle_of(draft->raster, voronoi->sites[cell]);
        mesh->side_count = mesh->first_sides[cell + 1] =
            (uint32_t)BUFFER_COUNT(&tracer.list, MeshSide);
    }
    mesh->sides = BUFFER_ITEMS(&tracer.list, MeshSide);
    mesh->corner_count = numbering_count(&tracer.corners);
    mesh->corners = task_alloc(task, mesh->corner_count, sizeof(FixedVector));
    draft->rim_points = task_alloc(task, mesh->corner_count, sizeof(uint32_t));
    if (!mesh->corners || !draft->rim_points)
        return false;
    join_up(&tracer);
    numbering_free(&tracer.corners);
    buffer_free(&tracer.ends);
    task_free(task, tops);
    return task_ok(task);
}
