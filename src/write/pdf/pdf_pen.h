/*
 * A pen that writes the content of PDF pages, and keeps track of the fonts and pictures they use.
 */
#pragma once

#include "write/pdf/pdf_font.h"

typedef struct {
    Pen pen;
    PdfFile *file;
    Font *font;
    PdfFont fonts[MOST_FACES]; /* for each of its faces */
    Buffer images;             /* a record for each picture in the file */

    double page_height;
    Buffer streams; /* references to the page's content so far, as text */
    Buffer content; /* operators that are not yet in a stream */
    Ink ink;
    size_t strokes; /* in the path that is being built */
} PdfPen;

PdfPen pdf_pen_for(PdfFile *file, Font *font);

void pdf_pen_begin_page(PdfPen *pen, double height);

/* As a PageDevice's `place`. */
void pdf_pen_place(PdfPen *pen, Vector origin, double scale);

/* Returns the items of the page's /Contents array. */
const char *pdf_pen_end_page(PdfPen *pen);

/* After the last page: writes the fonts, and the resource dictionary that all pages share. */
void pdf_pen_write_resources(PdfPen *pen, PdfObject resources);
