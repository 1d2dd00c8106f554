/* Making the solution of a maze with levels go down as well as up. */
#pragma once

#include "transform/transforms.h"

/*
 * If the path from the first cell to the last only ever climbs, replaces two of its passages with
 * new stairs, so that it has to come down once. A tree stays a tree. A very small maze may have no
 * place for the stairs, and is left as it is.
 */
bool force_descent(const TransformContext *context);
