/* The members of a document that make its grid more than a plain one. */
#pragma once

#include "read/json/scan.h"

typedef struct {
    Text levels, wrap, crossings; /* each is empty if it is absent */
} KindMembers;

/*
 * Enters in the layout, which has its shape and size, each member that has its stated form and
 * suits the grid. Any other is emptied, with the warning for an unknown member. `stacked` says
 * that the grid has a third dimension.
 */
void json_kinds_choose(Reading *reading, KindMembers *members, bool stacked, Layout *layout);

/* Once the grid's mask is known, and before its passages are: adds the stairs and the crossings. */
bool json_kinds_join(Reading *reading, const KindMembers *members);

/* Takes "chunk", the maze's place in an endless one. `may_be_one` says that its grid suits that. */
bool json_take_chunk(Reading *reading, Text place, bool may_be_one);
