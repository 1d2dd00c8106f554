/*
 * Draws in PDF's own operators. Cairo goes through all the strokes of a page in one call that
 * cannot be interrupted, which on a page of a million takes a second.
 */
#pragma once

#include "draw/page/page_device.h"
#include "write/pdf/pdf_underlay.h"

typedef struct {
    PageDevice *device; /* prints the text, which needs a font */
    Underlay *underlay;
    unsigned index;
    double height;
} PdfPage;

/* As a press paints. */
bool pdf_pen_paint(Task *task, PdfPage page, const Scene *scene, Vector corner, double scale);
