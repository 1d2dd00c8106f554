#include "write/pdf/pdf_surface.h"

#include "write/png/cairo_pen.h"

#include <cairo-pdf.h>

/* This is the only call that cairo makes while it writes a page out. */
static cairo_status_t append(void *buffer, const unsigned char *bytes, unsigned size)
{
    Buffer *out = buffer;
    bool goes_on = !task_interrupted_within(out->task, out->size, size) && task_ok(out->task);
    return goes_on && buffer_append(out, bytes, size) ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_WRITE_ERROR;
}

cairo_surface_t *pdf_surface_create(Buffer *out, Vector paper)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append, out, paper.x, paper.y);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazed");
    /* Fixed, so that one request always gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    return surface;
}

bool pdf_surface_finish(Task *task, cairo_surface_t *surface)
{
    cairo_surface_finish(surface);
    return cairo_pen_check(task, cairo_surface_status(surface));
}
