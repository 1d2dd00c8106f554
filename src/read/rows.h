/* A text body as lines. */
#pragma once

#include "read/reading.h"

/* Takes one line, ended by LF, CRLF or CR. */
Text rows_take_line(Text *rest);

Text rows_trim_end(Text row);

/* Fills the reading's rows, once: without trailing blanks, or the blank lines around them. */
bool rows_split(Reading *reading);

/* Drops titles and notes above and below a picture, and then its indentation. */
bool rows_keep_picture(Reading *reading);

/* Refuses a body of one line, which is usually a file that lost its line breaks on the way. */
bool rows_need_several(Reading *reading);

/* Skipping a line must not hide that it may have named the endpoints, or been part of the maze. */
void rows_warn_skipped(Reading *reading, Text row, bool below);
