/* Where pages are drawn: a PDF file, or the preview of one page. Lengths are in points. */
#pragma once

#include "draw/font.h"

typedef struct PageDevice PageDevice;
struct PageDevice {
    /* Sets `pen`, which at first draws in points from the top left. `trim` is what is kept. */
    void (*begin_page)(PageDevice *device, Vector paper, Box trim);
    /* Makes the pen draw its (0, 0) at `origin`, with `scale` points to each of its units. */
    void (*place)(PageDevice *device, Vector origin, double scale);
    /* Lists the page that has been begun in the file's outline. */
    void (*bookmark)(PageDevice *device, const char *title);
    void (*end_page)(PageDevice *device);
    /* Ends the file. Call it even after a failure, since it frees what libraries hold. */
    bool (*finish)(PageDevice *device);

    const char *caveat; /* of a maze on this page, or NULL; see image/image_file.h */
    Font font;
    Pen *pen; /* NULL on a page that the device leaves out, which is laid out but not drawn */
    const Color *text_background; /* behind each line, on a page with a backdrop; else NULL */
    bool is_for_press; /* the file is to hold nothing but its pages; set it before the first */
};
