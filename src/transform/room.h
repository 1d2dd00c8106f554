/* An open room in the middle of the top level, with one door. */
#pragma once

#include "transform/transforms.h"

/* Before carving and stairs: masks the room out. Refuses one that would cut the rest apart. */
bool room_set_aside(Task *task, Grid *grid, uint32_t across, InnerRoom *room);

/* The pass that puts it back. It follows those that open walls, so that it keeps one door. */
bool room_open(const TransformContext *context);
