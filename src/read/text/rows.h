/* A text body as lines. */
#pragma once

#include "read/reading.h"

/* A corridor between two walls. */
enum { LEAST_MAZE_ROWS = 3 };

/* Takes one line, ended by LF, CRLF or CR. */
Text rows_take_line(Text *rest);

bool rows_is_blank(Text row);

/* One sign, repeated, as under a title. */
bool rows_is_rule(Text row);

/* Fills the reading's rows, once: without trailing blanks, or the blank lines around them. */
bool rows_split(Reading *reading);

void rows_drop_blank_ends(Reading *reading);

/* Refuses a body of one line, which is usually a file that lost its line breaks on the way. */
bool rows_need_several(Reading *reading);

bool rows_refuse_several(Reading *reading, const char *where);

/* Whether a note has an endpoint's name, and soon after it two numbers or the name of an axis. */
bool rows_gives_a_point(Text row);

/* Skipping a line must not hide that it may have named the endpoints, or been part of the maze. */
void rows_note_skipped(Reading *reading, Text row, bool below);
