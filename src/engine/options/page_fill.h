/* `fill`: a maze's height follows the room that it will have on its page. */
#pragma once

#include "engine/params/given_params.h"
#include "grid/layout.h"

/* The layout has its shape and its width. */
uint64_t page_fill_height(Params *params, Layout layout);
