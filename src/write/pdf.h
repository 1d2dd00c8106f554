#pragma once

#include "write/report.h"

bool write_pdf(Task *task, const Report *report, const Presentation *presentation, Buffer *out);

/* Numbered puzzles, then an answer key for each that shows its solution. */
bool pdf_write_book(Task *task, const Report *puzzles, size_t count,
                    const Presentation *presentation, Buffer *out);
