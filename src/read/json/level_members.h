/* The members of a game level. Each takes the member's value, which is empty if it is absent. */
#pragma once

#include "read/reading.h"

bool json_take_chunk(Reading *reading, Text place, bool may_be_one);
bool json_take_locks(Reading *reading, Text locks);
