#pragma once

#include "transform/transforms.h"

/* Runs every pass, in order. One that the finish does not ask for does nothing. */
bool passes_run(const TransformContext *context);
