/*
 * The members that bear on the path, and not on the walls. Each takes the member's value, which is
 * empty if it is absent. In another form than its own, it is a member that is not known.
 */
#pragma once

#include "read/reading.h"

bool json_take_costs(Reading *reading, Text costs);
bool json_take_via(Reading *reading, Text via);

/* It counts only in a document of ours. */
void json_take_radius(Reading *reading, Text radius, bool is_ours);

/* Unlike the others, it is refused in another form than its own. */
bool json_take_locks(Reading *reading, Text locks);
