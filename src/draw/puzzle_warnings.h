/* Gathers the warnings about a book's puzzles, so that each is given once and names its puzzles. */
#pragma once

#include "base/buffer.h"

/* The numbers of some puzzles, as text that is cut short: "3, 4, 7 and more". */
typedef struct {
    char text[sizeof((Message *)0)->puzzles];
    uint64_t count, last;
} PuzzleList;

/* One that was the last to be added is not added again. */
void puzzle_list_add(PuzzleList *list, uint64_t number);

/* Begin with the task in `groups`. */
typedef struct {
    Buffer groups;
} PuzzleWarnings;

void puzzle_warnings_add(PuzzleWarnings *warnings, const Message *warning, uint64_t number);

/* As task_warn. */
void puzzle_warn(PuzzleWarnings *warnings, uint64_t number, Facts facts, const char *format, ...)
    PRINTF_LIKE(4);

/* Moves all that a task has, as being about that puzzle. */
void puzzle_warnings_take(PuzzleWarnings *warnings, Task *from, uint64_t number);

/* Gives them to the task of `groups`. */
void puzzle_warnings_report(const PuzzleWarnings *warnings);
