/* A PDF file, as a press. */
#pragma once

#include "draw/press.h"
#include "write/pdf_underlay.h"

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

/* Cells, with those that are costly to draw counted as several. */
typedef struct {
    size_t fullest_page, in_all;
} PdfLoad;

bool pdf_press_open(Task *task, const char *title, PdfLoad load, Buffer *out, PdfPress *pdf);

/* Call it after every open that succeeded. */
bool pdf_press_close(const PdfPress *pdf);
