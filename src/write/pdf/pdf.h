/* The formats with pages: a PDF, or with `preview` one of its pages as SVG. */
#pragma once

#include "draw/page/page_device.h"
#include "write/report.h"

bool write_pdf(Task *task, const Report *report, const Presentation *presentation, Buffer *out);

/* Numbered puzzles, then an answer key for the sections that show their solutions. */
bool pdf_write_book(Task *task, const Collection *collection, Buffer *out);

/* The device for the file, or for its page `preview` if that is not 0. `title` may be NULL. */
PageDevice *pdf_begin(Task *task, const char *title, uint32_t preview, Buffer *out);
