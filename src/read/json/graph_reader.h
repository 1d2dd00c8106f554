/* A maze as lists of cells and of the links between them. */
#pragma once

#include "read/json/kind_members.h"

/* Opens the reading's new grid as `cells` and `links` say. */
bool json_read_graph(Reading *reading, Text cells, Text links, const KindMembers *kinds);
