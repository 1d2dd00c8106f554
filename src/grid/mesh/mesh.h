/*
 * A table of the cells of one grid, for a shape that follows no rule: where each lies, and what is
 * across each of its sides.
 *
 * A cell's sides are consecutive in the table, and run clockwise. Each begins at a corner, passes
 * any number of bends, and ends where the next begins. A side between two cells is listed for
 * both, as twins that run opposite ways and share their bends. A side without a twin is on the
 * rim, which is the outer wall or the edge of a hole.
 *
 * Places are whole thousandths of a unit, which is just what a document holds. So a maze that is
 * read back has the same table.
 */
#pragma once

#include "base/task.h"
#include "grid/fixed.h"

#define NO_SIDE UINT32_MAX
#define NO_DIRECTION MAX_DIRECTIONS

typedef struct {
    uint32_t cell, corner;
    uint32_t twin; /* NO_SIDE on the rim */
    uint32_t first_bend, bend_count;
    bool is_reversed; /* it takes its bends from the last to the first */
    bool is_barred;   /* too short to walk through, and so wall for ever */

    /* From mesh_make_grid. */
    uint8_t direction; /* NO_DIRECTION if the cell has none to spare */
    bool faces_hole;
    uint32_t next_on_rim;
} MeshSide;

typedef struct Mesh {
    uint32_t cell_count, side_count, corner_count, bend_count;
    uint32_t *first_sides; /* of each cell, and one more for the end */
    MeshSide *sides;
    FixedVector *centers, *corners, *bends;
    FixedVector size; /* of the drawing, which begins at 0 */

    int64_t longest_step; /* from mesh_make_grid: between the centres of two neighbours */
} Mesh;

#define FOR_EACH_SIDE(side, mesh, cell)                                                            \
    for (uint32_t side = (mesh)->first_sides[cell]; (side) < (mesh)->first_sides[(cell) + 1];      \
         (side)++)

/* The next side of the same cell. */
static inline uint32_t mesh_next(const Mesh *mesh, uint32_t side)
{
    const uint32_t *first = &mesh->first_sides[mesh->sides[side].cell];
    return side + 1 == first[1] ? first[0] : side + 1;
}

static inline uint32_t mesh_end_corner(const Mesh *mesh, uint32_t side)
{
    return mesh->sides[mesh_next(mesh, side)].corner;
}

static inline FixedVector mesh_from(const Mesh *mesh, uint32_t side)
{
    return mesh->corners[mesh->sides[side].corner];
}

static inline FixedVector mesh_to(const Mesh *mesh, uint32_t side)
{
    return mesh->corners[mesh_end_corner(mesh, side)];
}

/* The straight line between a side's ends. */
static inline FixedVector mesh_chord(const Mesh *mesh, uint32_t side)
{
    return fixed_minus(mesh_to(mesh, side), mesh_from(mesh, side));
}

/* A side is this many straight pieces. */
static inline uint32_t mesh_piece_count(const Mesh *mesh, uint32_t side)
{
    return mesh->sides[side].bend_count + 1;
}

/* Where piece number `index` begins. One past the last piece gives the side's end. */
static inline FixedVector mesh_point(const Mesh *mesh, uint32_t side, uint32_t index)
{
    const MeshSide *own = &mesh->sides[side];
    if (index == 0 || index > own->bend_count)
        return index ? mesh_to(mesh, side) : mesh_from(mesh, side);
    return mesh->bends[own->first_bend + (own->is_reversed ? own->bend_count - index : index - 1)];
}

/* True once for each line of the drawing: for a side on the rim, and for the earlier of twins. */
static inline bool mesh_owns(const Mesh *mesh, uint32_t side)
{
    return mesh->sides[side].twin > side;
}

static inline bool mesh_is_on_rim(const Mesh *mesh, uint32_t cell)
{
    FOR_EACH_SIDE (side, mesh, cell)
        if (mesh->sides[side].twin == NO_SIDE)
            return true;
    return false;
}

/*
 * Whether a line crosses the cell's part of the rim. One that only ends at a corner there does not.
 */
bool mesh_crosses_rim(const Mesh *mesh, uint32_t cell, FixedVector from, FixedVector to);

/* The directions in which a cell has a neighbour, barred or not, a bit for each. */
unsigned mesh_neighbors(const Mesh *mesh, uint32_t cell);

/* `open` is the grid's. */
static inline bool mesh_is_open(const Mesh *mesh, const uint8_t *open, uint32_t side)
{
    return open[mesh->sides[side].cell] >> mesh->sides[side].direction & 1;
}

/* NO_SIDE if the cell has none in that direction. */
uint32_t mesh_side_towards(const Mesh *mesh, uint32_t cell, unsigned direction);

/* The length of a side, bends included, and the place that far along it. */
int64_t mesh_length(const Mesh *mesh, uint32_t side);
FixedVector mesh_along(const Mesh *mesh, uint32_t side, int64_t distance);

/* Of the cells that are `inside`, the first whose centre is nearest to a place. */
uint32_t mesh_nearest(const Mesh *mesh, const uint8_t *inside, FixedVector place);

/* Of the cells that are about the farthest from the rim, the one nearest the drawing's middle. */
uint32_t mesh_deep_middle(Task *task, const Mesh *mesh);

/* The squared distance from a place to the nearest of the cell's sides. */
int64_t mesh_room_at(const Mesh *mesh, uint32_t cell, FixedVector place);

bool mesh_holds(const Mesh *mesh, uint32_t cell, FixedVector place);

/*
 * Lists the cells anew: cell `order[i]` becomes number i, or if that is NULL they keep their
 * numbers. Each then begins with the side to its earliest neighbour. Sides whose `cell` is NO_SIDE
 * are dropped.
 */
bool mesh_rearrange(Task *task, Mesh *mesh, const uint32_t *order);
