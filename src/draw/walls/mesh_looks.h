/* The looks of a mesh's curved walls. Each is a Look's `draw_curves`. */
#pragma once

#include "draw/walls/wall_context.h"

bool mesh_look_plain(const WallContext *context);
bool mesh_look_sketch(const WallContext *context);
bool mesh_look_tubes(const WallContext *context);
