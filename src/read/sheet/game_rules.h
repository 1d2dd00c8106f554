/* Signs that stand for rules which a plain search would break: one-way arrows, boxes and locks. */
#pragma once

#include "read/sheet/sheet.h"

/* Fails if there are boxes to push, or locked doors. It passes over the symbols in `is_plain`. */
bool game_rules_check_symbols(const Sheet *sheet, const bool is_plain[SYMBOL_COUNT]);

/* Fails if the reading's signs have arrows that are no path from its start to a goal. */
bool game_rules_check_arrows(const Reading *reading);
