/* Flaws that show only once all of a book's puzzles are known. */
#pragma once

#include "write/report.h"

/* Warns of puzzles that come twice, and of puzzles with no path. */
bool warn_of_book_flaws(Task *task, const Collection *book);
