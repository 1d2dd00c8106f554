#include "grid/encoding.h"

const char *const encoding_names[] = {
    [ENCODING_PASSAGES] = "passages", [ENCODING_TILES] = "tiles", [ENCODING_GRAPH] = "graph"};
