#pragma once

#include "read/sheet/rows.h"

/* Takes back the spaces around a picture `width` wide if they are corridors. Returns its width. */
size_t corridors_restore(Reading *reading, size_t width);
