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

/* The lines of a body, and the stretch of them that a reader has narrowed the maze down to. */
typedef struct Rows {
    Reading *reading;
    Text *lines; /* all of them, without trailing spaces */
    size_t line_count;
    Text *at; /* the stretch, within `lines` */
    size_t count;
    bool is_picture; /* art/captions.c has been through it */
    size_t indent;   /* the characters that it has taken off each row */
} Rows;

/* Splits the body, once. The stretch leaves out the blank lines around it. NULL after a failure. */
Rows *rows_of(Reading *reading);

/* For loops over the rows: looks at the clock before each long one, and now and then otherwise. */
static inline bool rows_interrupted(const Rows *rows, size_t y)
{
    enum { LONG_ROW = 256 };
    Task *task = rows->reading->task;
    return rows->at[y].size > LONG_ROW ? !task_continue(task) : task_interrupted(task, y);
}

/* The step at which a loop meets a fair sample of the rows. */
enum { ROWS_SAMPLE_SIZE = 32 };
static inline size_t rows_sample_step(const Rows *rows)
{
    return rows->count / ROWS_SAMPLE_SIZE + 1;
}

bool rows_is_blank(Text row);

/* Whether it is one sign repeated, such as the ===== under a title. */
bool rows_is_rule(Text row);

void rows_drop_blank_ends(Rows *rows);

/* Skips a line that is no part of the maze, and keeps it as a note. */
void rows_skip(Reading *reading, Text line, bool with_warning);

/* Skips the lines below a maze, with a warning for each that is more than closing brackets. */
void rows_skip_below(Reading *reading, Text lines);

/* How many spaces were trimmed from the end of a row. */
size_t rows_spaces_after(const Reading *reading, Text row);

/* Refuses a body of one line, which unless it is prose has probably lost its line breaks. */
bool rows_need_several(const Rows *rows);

/* Refuses a body that holds more than one maze. `where` is the second. */
bool rows_refuse_several(Reading *reading, const char *where);
