/* Which members of an object are known, in JSON that json_check has passed. */
#pragma once

#include "read/reading.h"

/*
 * Warns of a member that is ignored, and notes if it looks like a misnamed end. `count` is how many
 * have been ignored, with this one; only the first few draw a warning.
 */
void json_note_unknown(Reading *reading, Text name, Text value, size_t count);

/*
 * Sorts an object's members into `values` by the index of their name; those that are absent or
 * null are left empty. Refuses a repeated name, and warns of an unknown one.
 */
bool json_take_members(Reading *reading, Text object, const char *const *names, size_t count,
                       Text *values);
