/* The parameter `wall` for a sheet: which symbols it names, and how to write it for some. */
#pragma once

#include "read/sheet/sheet.h"

/* Whether it is read as numbers: 12 is two digits, unless the sheet has numbers that long. */
bool wall_list_is_numeric(const Sheet *sheet);
bool wall_list_names(const Sheet *sheet, unsigned symbol);

/* The query that names these symbols, and a sentence for it. The query is empty if none can. */
Choice wall_list_choice(const Sheet *sheet, const bool is_wall[SYMBOL_COUNT]);

/* The same for a value of `wall`. */
Choice wall_list_choice_of(const char *wall);
