/* The sides of a mesh as strokes: what walls.h does, for a grid that has one. */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"
#include "grid/maze.h"
#include "grid/mesh/mesh.h"

/* Gives the pen's `stroke` each piece of a side. */
void mesh_walls_trace_side(const Mesh *mesh, uint32_t side, bool joined, Pen *pen);

/* As walls_collect, walls_trace_cell and walls_trace_doorway. */
bool mesh_walls_collect(const Grid *grid, const Doorway *doorways, bool only_rim, Buffer *strokes);
void mesh_walls_trace_cell(const Mesh *mesh, Cell cell, Pen *pen);
void mesh_walls_trace_doorway(const Mesh *mesh, Cell cell, Pen *pen);
