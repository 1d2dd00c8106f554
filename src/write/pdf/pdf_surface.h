/* Where cairo writes a PDF file. */
#pragma once

#include "base/buffer.h"
#include "grid/shape.h"

#include <cairo.h>

/* What cairo holds beyond the task's sight: a small page's strokes, and the file's own state. */
#define PDF_SURFACE_BYTES ((size_t)1 << 20)

/* Appends to `out`, and gives up once the buffer's task has to stop. `paper` is in points. */
cairo_surface_t *pdf_surface_create(Buffer *out, Vector paper);

/* Ends the file. False if the task has failed. */
bool pdf_surface_finish(Task *task, cairo_surface_t *surface);
