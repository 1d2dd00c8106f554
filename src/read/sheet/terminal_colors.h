/* Text that was copied from a terminal, with its escape codes. */
#pragma once

#include "read/reading.h"

/*
 * Rewrites the body without the codes, and keeps what their colours meant: one green place becomes
 * S and one red place G, and blocks that differ from the walls only in colour become floor.
 */
bool colors_remove(Reading *reading);
