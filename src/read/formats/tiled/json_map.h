/* A Tiled map's JSON form. */
#pragma once

#include "read/formats/tiled/map.h"

/* `object` must be valid JSON. NULL if the task fails. */
const TiledNode *json_map_parse(Reading *reading, Text object);
