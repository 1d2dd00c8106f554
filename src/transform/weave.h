/* Weaving: passages that go under one another. */
#pragma once

#include "transform/transforms.h"

/* Tunnels under about `weave` percent of the passages that allow it. A tree stays a tree. */
bool weave(const TransformContext *context);
