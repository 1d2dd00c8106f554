/* Text that is broken into lines on a page. Lengths are in points. */
#pragma once

#include "draw/page/page_device.h"

/* Printers and publishers ask for no smaller type. */
#define SMALLEST_TYPE 7.0

/* It hangs below `label.at`. A line break in its text begins a new line. */
typedef struct {
    Label label;    /* its text may be NULL; its `align` is not used */
    double width;   /* that no line may exceed, about `label.at.x` */
    char separator; /* a line may break after it */
    bool is_flush;  /* lines begin at the edge from which their script is read; else are centred */
} Paragraph;

/* One line, on the device's `text_background` if it has one. The device must have a pen. */
void page_draw_label(PageDevice *device, Label label);

/* Each returns its height. */
double paragraph_measure(PageDevice *device, Paragraph paragraph);
double paragraph_draw(PageDevice *device, Paragraph paragraph);

/* Draws the lines that fit above `bottom`, and at least one. Returns the text that is left. */
const char *paragraph_draw_until(PageDevice *device, Paragraph paragraph, double bottom);

/* Made smaller, down to SMALLEST_TYPE, until it fits that height with no word broken. */
Paragraph paragraph_fitted(PageDevice *device, Paragraph paragraph, double most_height);
