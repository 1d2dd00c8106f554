#pragma once

#include "transform/transforms.h"

/*
 * If the way from the first cell to the last only ever climbs, moves two passages to new stairs so
 * that it has to come down once. A tree stays a tree. A very small one may have no place for them.
 */
bool force_descent(const TransformContext *context);
