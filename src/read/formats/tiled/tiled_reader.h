/* A map from the Tiled editor, as JSON or as TMX. */
#pragma once

#include "read/reading.h"

/* Both take valid JSON. */
bool tiled_is_map(Text object);
bool tiled_read(Reading *reading, Text object);

/* Whether a text is XML whose first element is <map>. */
bool tmx_is_map(Text text);

bool recognize_tmx(Reading *reading);
bool read_tmx(Reading *reading);
