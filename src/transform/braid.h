/* Braiding: turning dead ends into loops. */
#pragma once

#include "transform/transforms.h"

/* Opens one more wall in about `braid` percent of the dead ends. A higher rate only adds more. */
bool braid(const TransformContext *context);
