/* Tells the path that a solver has drawn into a maze from a second kind of wall. */
#pragma once

#include "read/sheet/sheet.h"

/* Whether the tiles of ROLE_TRAIL form one thin line, which meets whichever ends are marked. */
bool drawn_path_is_formed(const Sheet *sheet, const uint8_t roles[SYMBOL_COUNT]);
