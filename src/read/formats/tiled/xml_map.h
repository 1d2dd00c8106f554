/* A Tiled map's XML form, TMX. */
#pragma once

#include "read/formats/tiled/map.h"

/* Of the reading's body. NULL if the task fails. */
const TiledNode *xml_map_parse(Reading *reading);
