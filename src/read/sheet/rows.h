/* A text body as lines. */
#pragma once

#include "read/reading.h"

/* The fewest rows that make a maze with an outer wall: a wall, a corridor and a wall. */
enum { LEAST_MAZE_ROWS = 3 };

/* Takes one line, ended by LF, CRLF or CR. */
Text rows_take_line(Text *rest);

/* Enough of a line to judge it by. */
static inline Text rows_head(Text row)
{
    enum { ENOUGH = 4096 };
    return (Text){row.data, MIN(row.size, ENOUGH)};
}

/* For loops over the rows: looks at the clock before each long one, and now and then otherwise. */
static inline bool rows_interrupted(const Reading *reading, size_t y)
{
    enum { LONG_ROW = 256 };
    return reading->rows[y].size > LONG_ROW ? !task_continue(reading->task)
                                            : task_interrupted(reading->task, y);
}

bool rows_is_blank(Text row);

/* Whether it is one sign repeated, such as the ===== under a title. */
bool rows_is_rule(Text row);

/* Fills the reading's rows, once: without trailing blanks, or the blank lines around them. */
bool rows_split(Reading *reading);

void rows_drop_blank_ends(Reading *reading);

/* How many spaces were trimmed from the end of a row. */
size_t rows_spaces_after(const Reading *reading, Text row);

/* Refuses a body of one line, which unless it is prose has probably lost its line breaks. */
bool rows_need_several(Reading *reading);

/* Refuses a body that holds more than one maze. `where` is the second. */
bool rows_refuse_several(Reading *reading, const char *where);
