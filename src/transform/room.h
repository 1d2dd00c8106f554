/*
 * An open room in the middle of the top level, with one door. The room is masked out while the rest
 * is carved, so every generator works round it.
 */
#pragma once

#include "transform/transforms.h"

/* Before carving and stairs: masks the room out. Refuses one that would cut the rest apart. */
bool room_set_aside(Task *task, Grid *grid, uint32_t across, InnerRoom *room);

/* While the room is set aside: the cell that will be just outside its door. */
bool room_doorstep(const TransformContext *context, Cell *doorstep);

/*
 * The pass that puts the room back. It must follow those that open walls, so that it has one door.
 */
bool room_open(const TransformContext *context);

/* The cell about which the room lies, on the lowest level. Ask before it is set aside. */
Cell room_middle(Task *task, const Grid *grid);
