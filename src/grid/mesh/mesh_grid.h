/* Makes a grid of a mesh, so that generators and solvers can follow its bits as any other's. */
#pragma once

#include "grid/grid.h"
#include "grid/mesh/mesh.h"

/*
 * Every wall stands. The cells are already in reading order, and `row_starts` has the first of each
 * row and one more for the end. The grid keeps both that and the mesh, which must outlive it.
 */
bool mesh_make_grid(Task *task, Mesh *mesh, const Shape *shape, Cell *row_starts, uint32_t rows,
                    Grid *grid);
