/* The members that say what kind of grid a document has: levels, wrap, crossings and chunk. */
#pragma once

#include "read/json/scan.h"

typedef struct {
    Text levels, wrap, crossings; /* each is empty if it is absent */
} KindMembers;

/*
 * Sets the layout's levels, wrapping and weave from the members. The layout already has its shape
 * and size, and `stacked` says that the grid has a third dimension. A member that has another form,
 * or does not suit the grid, is emptied with the warning for an unknown one.
 */
void json_kinds_choose(Reading *reading, KindMembers *members, bool stacked, Layout *layout);

/* Adds the stairs and the crossings. Call it once the grid's mask is known. */
bool json_kinds_join(Reading *reading, const KindMembers *members);

/* Takes "chunk", the maze's place in an endless one. `may_be_one` says that its grid suits that. */
bool json_take_chunk(Reading *reading, Text place, bool may_be_one);
