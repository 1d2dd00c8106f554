/*
 * Where the outer wall of a mesh opens for a cell. It is in integers, as it decides default ends.
 */
#pragma once

#include "grid/mesh/mesh.h"

/* A stretch of one side, by the distances along it. */
typedef struct {
    uint32_t side; /* NO_SIDE for none */
    int64_t from, to;
    bool is_poor; /* it cuts off a corner, or more of the outer wall stands just before it */
} MeshDoorway;

/* None unless the cell has enough of the outer wall. The edge of a hole does not count. */
MeshDoorway mesh_doorway(const Mesh *mesh, uint32_t cell);
