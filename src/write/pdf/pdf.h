#pragma once

#include "write/report.h"

bool write_pdf(Task *task, const Report *report, const Presentation *presentation, Buffer *out);

/* Numbered puzzles, then an answer key for the sections that show their solutions. */
bool pdf_write_book(Task *task, const Collection *collection, Buffer *out);
