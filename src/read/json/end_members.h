/* The members that give a maze its ends. */
#pragma once

#include "read/reading.h"

/* Each is a member's value, and is empty if it is absent. */
bool json_take_ends(Reading *reading, Text start, Text goal, Text goals);
