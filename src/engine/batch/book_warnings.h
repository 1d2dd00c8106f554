#pragma once

#include "write/report.h"

/* Warns of what would embarrass a book: puzzles that come twice, and puzzles with no path. */
bool batch_notes_add(Task *task, const Collection *book);
