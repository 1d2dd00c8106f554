/* A PDF file, as a press. */
#pragma once

#include "draw/page/page_device.h"
#include "write/pdf/pdf_underlay.h"

#include <cairo.h>

typedef struct {
    Press press;
    Task *task;
    cairo_t *cairo;
    Buffer *out;
    size_t first_byte;
    bool is_dense; /* its mazes go into the underlay */
    Underlay underlay;
    Buffer bookmarks;
    unsigned pages; /* that have been ended */
    double page_height;
} PdfPress;

/* `title` may be NULL. `load` is the cells in all, counting a costly one as several. */
bool pdf_press_open(Task *task, const char *title, size_t load, Buffer *out, PdfPress *pdf);

/* Call it after every open that succeeded. */
bool pdf_press_close(const PdfPress *pdf);
