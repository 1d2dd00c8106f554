#include "write/pdf/pdf_device.h"

#include "write/pdf/pdf_pen.h"
#include "write/pdf/pdf_surface.h"
#include "write/png/cairo_pen.h"

#include <cairo-pdf.h>
#include <stdio.h>

/*
 * Beyond this load, cairo gets only the text: it is several times slower, and cannot stop within a
 * page. Up to it, that hardly shows, and the file is all of one piece.
 */
#define MOST_CELLS_FOR_CAIRO 1000
#define NANOS_A_CELL 1000

static void begin_page(PageDevice *device, Vector paper)
{
    PdfDevice *self = (PdfDevice *)device;
    self->page_height = paper.y;
    cairo_pdf_surface_set_size(cairo_get_target(self->cairo), paper.x, paper.y);
}

static void label(PageDevice *device, Label label)
{
    cairo_pen_label(((PdfDevice *)device)->task, ((PdfDevice *)device)->cairo, label);
}

static bool paint(PageDevice *device, Task *task, const Scene *scene, Vector corner, double scale)
{
    PdfDevice *self = (PdfDevice *)device;
    if (self->is_dense)
        return pdf_pen_paint(task,
                             (PdfPage){device, &self->underlay, self->pages, self->page_height},
                             scene, corner, scale);
    cairo_save(self->cairo);
    cairo_translate(self->cairo, corner.x, corner.y);
    cairo_pen_paint(task, self->cairo, scene, scale);
    cairo_restore(self->cairo);
    return task_ok(task);
}

/* Cairo 1.16 copies a plain title into the file as it is, so one with an unpaired bracket would end
 * the string early. A title with a character beyond ASCII is written in hexadecimal, and is safe.
 */
static const char *safe_for_outline(Task *task, const char *title)
{
    return strpbrk(title, "()\\") ? task_format(task, "%s\u200B", title) : title;
}

typedef struct {
    const char *title;
    unsigned page;
} Bookmark;

static void bookmark(PageDevice *device, const char *title)
{
    PdfDevice *self = (PdfDevice *)device;
    Bookmark bookmark = {safe_for_outline(self->task, title), self->pages + 1};
    buffer_append(&self->bookmarks, &bookmark, sizeof bookmark);
}

/* Only once all pages are there: cairo crashes on a bookmark for one that was given up. */
static void add_bookmarks(const PdfDevice *pdf)
{
    const Bookmark *bookmarks = BUFFER_ITEMS(&pdf->bookmarks, Bookmark);
    for (size_t i = 0; i < BUFFER_COUNT(&pdf->bookmarks, Bookmark); i++) {
        char link[32];
        snprintf(link, sizeof link, "page=%u pos=[0 0]", bookmarks[i].page);
        cairo_pdf_surface_add_outline(cairo_get_target(pdf->cairo), CAIRO_PDF_OUTLINE_ROOT,
                                      bookmarks[i].title, link, 0);
    }
}

static void end_page(PageDevice *device)
{
    PdfDevice *self = (PdfDevice *)device;
    cairo_show_page(self->cairo);
    self->pages++;
}

bool pdf_device_open(Task *task, const char *title, size_t load, Buffer *out, PdfDevice *pdf)
{
    bool is_dense = load > MOST_CELLS_FOR_CAIRO;
    title = safe_for_outline(task, title ? title : "Mazes");
    if (!title || !task_expect_slow(task) || !task_expect_work(task, (Nanos)load * NANOS_A_CELL) ||
        !task_charge(task, PDF_SURFACE_BYTES))
        return false;

    size_t first_byte = out->size;
    cairo_surface_t *surface = pdf_surface_create(out, (Vector){1, 1});
    if (is_dense)
        cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    *pdf = (PdfDevice){{begin_page, label, paint, bookmark, end_page},
                       task,
                       cairo_create(surface),
                       out,
                       first_byte,
                       is_dense,
                       underlay_begin(task),
                       {.task = task}};
    cairo_surface_destroy(surface);
    return true;
}

bool pdf_device_close(const PdfDevice *pdf)
{
    if (cairo_pen_check(pdf->task, cairo_status(pdf->cairo))) {
        add_bookmarks(pdf);
    } else {
        /* Finishing would go through a page that was given up, unless it is wiped. */
        cairo_set_operator(pdf->cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(pdf->cairo);
    }
    pdf_surface_finish(pdf->task, cairo_get_target(pdf->cairo));
    cairo_destroy(pdf->cairo);
    return task_ok(pdf->task) &&
           (!pdf->is_dense || underlay_append(&pdf->underlay, pdf->out, pdf->first_byte));
}
