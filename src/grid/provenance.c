#include "grid/provenance.h"

const char *const end_source_names[END_SOURCE_COUNT] = {
    [END_FROM_QUERY] = "query",
    [END_FROM_FIELD] = "field",
    [END_FROM_FORMAT] = "format",
    [END_FROM_MARKER] = "marker",
    [END_FROM_GAP] = "gap",
    [END_FROM_CORNER] = "corner",
    [END_FROM_INNER_CORNER] = "inner corner",
    [END_FROM_CENTER] = "center",
};
