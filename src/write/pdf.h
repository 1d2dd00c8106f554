#pragma once

#include "write/writer.h"

#define MAX_BOOK_PUZZLES 1000
#define MAX_BOOK_CELLS 1048576

/* Numbered puzzles, then an answer key for each that shows its solution. */
bool pdf_write_book(Task *task, const Report *puzzles, size_t count, const Look *look, Buffer *out);
