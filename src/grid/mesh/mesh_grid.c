/*
 * A cell's directions are the eight points of the compass. Each side gets a different one, as near
 * as can be to where it leads, and in the same order round the cell. So "NE" in a route means what
 * it seems to, and a wall follower can turn clockwise. Each cell has a row of strides to itself.
 */
#include "grid/mesh/mesh_grid.h"

/* Clockwise from north. */
static const FixedVector compass[MAX_DIRECTIONS] = {{0, -1000}, {707, -707}, {1000, 0},
                                                    {707, 707}, {0, 1000},   {-707, 707},
                                                    {-1000, 0}, {-707, -707}};

/* Where a side leads. The rim's is short, so that it gives way to a neighbour's. */
static FixedVector heading_of(const Mesh *mesh, uint32_t side)
{
    const MeshSide *own = &mesh->sides[side];
    if (own->twin == NO_SIDE)
        return fixed_resized(fixed_turned(mesh_chord(mesh, side)), -FIXED_UNIT / 8);
    return fixed_minus(mesh->centers[mesh->sides[own->twin].cell], mesh->centers[own->cell]);
}

static uint8_t point_nearest_to(FixedVector heading)
{
    /* 5 / 12 is about the slope that is half way between two points. */
    static const uint8_t points[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    int64_t across = MAX(heading.x, -heading.x), down = MAX(heading.y, -heading.y);
    return points[12 * down < 5 * across ? 1 : 2 * (heading.y > 0)]
                 [12 * across < 5 * down ? 1 : 2 * (heading.x > 0)];
}

/* True if the points that are nearest to the headings are all different, and in order. */
static bool take_nearest_points(const FixedVector *headings, unsigned count, uint8_t *points)
{
    unsigned turned = 0;
    for (unsigned i = 0; i < count; i++)
        points[i] = point_nearest_to(headings[i]);
    for (unsigned i = 0; i < count; i++)
        turned += (points[(i + 1) % count] - points[i] - 1U) % MAX_DIRECTIONS + 1;
    return turned == MAX_DIRECTIONS;
}

/* Tries each set of points, and each of them as the first. */
static void take_best_points(const FixedVector *headings, unsigned count, uint8_t *points)
{
    int64_t best = INT64_MIN;
    for (unsigned set = 0; set <= UINT8_MAX; set++) {
        for (unsigned first = 0; bits_count(set) == count && first < count; first++) {
            int64_t fit = 0;
            for (unsigned i = 0, nth = first; i < count; i++, nth = nth + 1 < count ? nth + 1 : 0)
                fit += fixed_dot(headings[i], compass[bits_nth(set, nth)]);
            for (unsigned i = 0; fit > best && i < count; i++)
                points[i] = (uint8_t)bits_nth(set, (first + i) % count);
            best = MAX(best, fit);
        }
    }
}

static void give_directions(Mesh *mesh, Cell cell)
{
    unsigned spare = MAX_DIRECTIONS, count = 0;
    FixedVector headings[MAX_DIRECTIONS];
    uint8_t points[MAX_DIRECTIONS] = {0};
    FOR_EACH_SIDE (side, mesh, cell)
        spare -= mesh->sides[side].direction != NO_DIRECTION;
    FOR_EACH_SIDE (side, mesh, cell) {
        if (mesh->sides[side].twin == NO_SIDE && spare > 0) {
            mesh->sides[side].direction = 0;
            spare--;
        }
        if (mesh->sides[side].direction != NO_DIRECTION)
            headings[count++] = heading_of(mesh, side);
    }
    if (!take_nearest_points(headings, count, points))
        take_best_points(headings, count, points);
    count = 0;
    FOR_EACH_SIDE (side, mesh, cell)
        if (mesh->sides[side].direction != NO_DIRECTION)
            mesh->sides[side].direction = points[count++];
}

/* Whether the cell has a direction to spare for this side, and none yet to the same neighbour. */
static bool has_room_for(const Mesh *mesh, uint32_t side)
{
    unsigned taken = 0;
    FOR_EACH_SIDE (other, mesh, mesh->sides[side].cell) {
        if (mesh->sides[other].direction == NO_DIRECTION)
            continue;
        if (mesh->sides[mesh->sides[other].twin].cell == mesh->sides[mesh->sides[side].twin].cell)
            return false;
        taken++;
    }
    return taken < MAX_DIRECTIONS;
}

/* Marks the twins that will have a direction. Those that are barred get what is left. */
static bool choose_neighbors(Task *task, Mesh *mesh)
{
    for (uint32_t side = 0; side < mesh->side_count; side++)
        mesh->sides[side].direction = NO_DIRECTION;
    for (int barred = 0; barred <= 1; barred++) {
        for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(task, side); side++) {
            MeshSide *own = &mesh->sides[side];
            if (own->twin != NO_SIDE && mesh_owns(mesh, side) && own->is_barred == barred &&
                has_room_for(mesh, side) && has_room_for(mesh, own->twin))
                own->direction = mesh->sides[own->twin].direction = 0;
        }
    }
    return task_ok(task);
}

/* Twice the area that a side sweeps about a place. */
static int64_t swept_by(const Mesh *mesh, uint32_t side, FixedVector about)
{
    int64_t area = 0;
    for (uint32_t i = 0; i < mesh_piece_count(mesh, side); i++)
        area += fixed_cross(fixed_minus(mesh_point(mesh, side, i), about),
                            fixed_minus(mesh_point(mesh, side, i + 1), about));
    return area;
}

/* Links the sides of the rim into loops. One that runs anticlockwise is round a hole. */
static bool follow_rim(Task *task, Mesh *mesh)
{
    for (uint32_t side = 0; side < mesh->side_count; side++)
        mesh->sides[side].next_on_rim = NO_SIDE;
    for (uint32_t first = 0; first < mesh->side_count && !task_interrupted(task, first); first++) {
        if (mesh->sides[first].twin != NO_SIDE || mesh->sides[first].next_on_rim != NO_SIDE)
            continue;
        uint64_t area = 0; /* it may wrap round in a posted mesh that is nonsense */
        uint32_t side = first;
        do {
            uint32_t next = mesh_next(mesh, side);
            while (mesh->sides[next].twin != NO_SIDE)
                next = mesh_next(mesh, mesh->sides[next].twin);
            area += (uint64_t)swept_by(mesh, side, mesh_from(mesh, first));
            side = mesh->sides[side].next_on_rim = next;
        } while (side != first);
        do {
            mesh->sides[side].faces_hole = area > INT64_MAX;
            side = mesh->sides[side].next_on_rim;
        } while (side != first);
    }
    return task_ok(task);
}

static void fill_exits(Mesh *mesh, const Grid *grid, Cell cell)
{
    grid->inside[cell] = 1;
    grid->ring_patterns[cell] = cell;
    FOR_EACH_SIDE (side, mesh, cell) {
        const MeshSide *own = &mesh->sides[side];
        if (own->twin == NO_SIDE || own->direction == NO_DIRECTION)
            continue;
        const MeshSide *twin = &mesh->sides[own->twin];
        int64_t step = fixed_distance(mesh->centers[cell], mesh->centers[twin->cell]) + 1;
        grid->exits[cell] |= own->is_barred ? 0 : BIT(own->direction);
        grid->strides[cell][own->direction] = twin->cell - cell;
        grid->ring_backs[cell][own->direction] = twin->direction;
        mesh->longest_step = MAX(mesh->longest_step, step);
    }
}

bool mesh_make_grid(Task *task, Mesh *mesh, const Shape *shape, Cell *row_starts, uint32_t rows,
                    Grid *grid)
{
    uint32_t size = mesh->cell_count;
    *grid = (Grid){.shape = shape,
                   .height = rows,
                   .levels = 1,
                   .level_size = size,
                   .size = size,
                   .count = size,
                   .direction_count = shape->direction_count,
                   .abilities = shape->abilities,
                   .row_starts = row_starts,
                   .mesh = mesh};
    for (uint32_t y = 0; y < rows; y++)
        grid->width = MAX(grid->width, grid_row_length(grid, y));
    grid->inside = task_alloc(task, size, 1);
    grid->exits = task_zalloc(task, size, 1);
    grid->open = task_zalloc(task, size, 1);
    grid->ring_patterns = task_alloc(task, size, sizeof(uint32_t));
    grid->strides = task_zalloc(task, size, sizeof(Strides));
    grid->ring_backs = task_zalloc(task, size, sizeof(Backs));
    if (!task_ok(task) || !choose_neighbors(task, mesh) || !follow_rim(task, mesh))
        return false;
    for (Cell cell = 0; cell < size && !task_interrupted(task, cell); cell++)
        give_directions(mesh, cell);
    mesh->longest_step = 1;
    for (Cell cell = 0; cell < size && task_ok(task) && !task_interrupted(task, cell); cell++)
        fill_exits(mesh, grid, cell);
    return task_ok(task);
}
