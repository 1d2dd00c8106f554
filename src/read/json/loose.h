/* JSON as it is typed by hand, or printed by Python or JavaScript. */
#pragma once

#include "read/reading.h"

/*
 * Fails unless the text is JSON, or becomes JSON without its comments and trailing commas, and with
 * double quotes, square brackets, true, false and null for their look-alikes. Then `json` is that.
 */
bool json_accept_loosely(Reading *reading, Text *json);
