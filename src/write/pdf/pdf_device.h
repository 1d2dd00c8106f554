/* A PDF file, as a press. */
#pragma once

#include "draw/page/page_device.h"
#include "write/pdf/pdf_underlay.h"

#include <cairo.h>

typedef struct {
    PageDevice device;
    Task *task;
    cairo_t *cairo;
    Buffer *out;
    size_t first_byte;
    bool is_dense; /* its mazes go into the underlay */
    Underlay underlay;
    Buffer bookmarks;
    unsigned pages; /* that have been ended */
    double page_height;
} PdfDevice;

/* `title` may be NULL. `load` is the cells in all, counting a costly one as several. */
bool pdf_device_open(Task *task, const char *title, size_t load, Buffer *out, PdfDevice *pdf);

/* Call it after every open that succeeded. */
bool pdf_device_close(const PdfDevice *pdf);
