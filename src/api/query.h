/* The query string. It is parsed here because the library's own parser drops repeats and NULs. */
#pragma once

#include "engine/params.h"

/* Adds each pair, decoded, but for those that trackers and cache-busters append. */
bool query_parse(Task *task, Text query, Params *params);
