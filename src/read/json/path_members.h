/*
 * The members that bear on the path, and not on the walls. Each function takes the member's value,
 * which is empty if it is absent. Other programs use the same names for other things, so a value of
 * another type is ignored as an unknown member.
 */
#pragma once

#include "read/reading.h"

bool json_take_costs(Reading *reading, Text costs);
bool json_take_via(Reading *reading, Text via);

/* It counts only if `is_ours`, that is, in a document that this program wrote. */
void json_take_radius(Reading *reading, Text radius, bool is_ours);

/* A value of another type is refused. */
bool json_take_locks(Reading *reading, Text locks);
