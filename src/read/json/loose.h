/* JSON as it is typed by hand, or printed by Python or JavaScript. */
#pragma once

#include "read/reading.h"

/*
 * Leaves strict JSON as it is. Anything else is rewritten: without comments and trailing commas,
 * and with double quotes, square brackets, true, false and null for their look-alikes. The copy
 * then replaces `json` and the reading's body. Fails if it is still not JSON.
 */
bool json_accept_loosely(Reading *reading, Text *json);
