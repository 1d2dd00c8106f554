/* The size of cells and walls: in pixels for a picture, or as lengths for a thing that is made. */
#pragma once

#include "engine/params/given_params.h"
#include "write/writer.h"

bool dimension_options_take(Task *task, Params *params, const Writer *writer, Layout layout,
                            Presentation *presentation);
