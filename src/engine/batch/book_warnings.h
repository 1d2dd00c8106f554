/* The warnings about a book's mazes, each of which names its puzzles. */
#pragma once

#include "write/report.h"

/* Those that making one puzzle gave. */
typedef struct {
    const Message **messages;
    unsigned count;
} KeptWarnings;

/* Takes all of them from the task. They last as long as it does. */
bool book_warnings_keep(Task *task, KeptWarnings *kept);

/* Gives those that were kept for each puzzle, and warns of puzzles that repeat or have no path. */
bool book_warnings_give(Task *task, const Collection *book, const KeptWarnings *kept);
