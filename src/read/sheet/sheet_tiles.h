/* Turns a filled sheet into a grid of tiles. */
#pragma once

#include "read/sheet/sheet.h"

/* Decides what each symbol means, and makes the reading's tile grid. */
bool sheet_to_tiles(Sheet *sheet);
