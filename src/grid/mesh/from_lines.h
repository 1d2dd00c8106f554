/* Finds a mesh again from the lines of its drawing. */
#pragma once

#include "grid/mesh/mesh.h"

typedef struct {
    const FixedVector *ends; /* two for each line. None is negative */
    uint32_t count;
    uint32_t first_gap; /* those from this one on are open sides; those before are walls */
} Lines;

/*
 * The mesh has its centres, and a size that grows to hold the lines. These must meet only at their
 * ends, and go round each centre alone; if they do not, the task fails with ERROR_INVALID_MAZE.
 * No side is barred, unless it is a second way to the same neighbour.
 */
bool mesh_from_lines(Task *task, Lines lines, Mesh *mesh);
