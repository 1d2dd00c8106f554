/* Which members of an object are known, in JSON that json_check has passed. */
#pragma once

#include "read/reading.h"

void json_warn_unknown(Reading *reading, Text name);

/* Keeps a member as a note, if it may be a legend or a point. Returns whether it names an end. */
bool json_note_member(Reading *reading, Text name, Text value);

/*
 * Does both for a member that is not known. `count` is how many there have been, with this one;
 * only the first few draw a warning.
 */
void json_note_unknown(Reading *reading, Text name, Text value, size_t count);

/*
 * Sorts an object's members into `values` by the index of their name; those that are absent or
 * null are left empty. Refuses a repeated name, and warns of an unknown one.
 */
bool json_take_members(Reading *reading, Text object, const char *const *names, size_t count,
                       Text *values);
