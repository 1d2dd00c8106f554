/*
 * Each page is written as it ends. What depends on all of them follows the last: the font, the list
 * of pages, and the outline. The file has no date or random ID, so a request has the same bytes
 * every time.
 */
#include "write/pdf/pdf_device.h"

#include "image/image_file.h"
#include "write/pdf/pdf_pen.h"

typedef struct {
    const char *title;
    PdfObject item, page;
    double page_height;
} Bookmark;

typedef struct {
    PageDevice device;
    const char *title;
    PdfFile file;
    PdfPen pen;
    PdfObject page_tree, resources;
    Buffer pages; /* a PdfObject for each that has been begun */
    Buffer bookmarks;
    PdfObject page; /* the last of them */
    Vector paper;
    Box trim;
} PdfDevice;

static void begin_page(PageDevice *device, Vector paper, Box trim)
{
    PdfDevice *self = (PdfDevice *)device;
    device->pen = &self->pen.pen;
    self->page = pdf_reserve(&self->file);
    self->paper = paper;
    self->trim = trim;
    buffer_append(&self->pages, &self->page, sizeof self->page);
    pdf_pen_begin_page(&self->pen, paper.y);
}

static void place(PageDevice *device, Vector origin, double scale)
{
    pdf_pen_place(&((PdfDevice *)device)->pen, origin, scale);
}

static void bookmark(PageDevice *device, const char *title)
{
    PdfDevice *self = (PdfDevice *)device;
    if (device->is_for_press)
        return;
    Bookmark bookmark = {title, pdf_reserve(&self->file), self->page, self->paper.y};
    buffer_append(&self->bookmarks, &bookmark, sizeof bookmark);
}

static void put_box(const PdfDevice *self, const char *key, Box box)
{
    double sides[] = {box.least.x, self->paper.y - box.most.y, box.most.x,
                      self->paper.y - box.least.y};
    buffer_printf(self->file.out, "%s[", key);
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        pdf_put_number(self->file.out, sides[i]);
    buffer_put(self->file.out, "]");
}

static void end_page(PageDevice *device)
{
    PdfDevice *self = (PdfDevice *)device;
    Buffer *out = self->file.out;
    const char *contents = pdf_pen_end_page(&self->pen);
    pdf_begin_object(&self->file, self->page);
    buffer_printf(out, "/Type/Page/Parent %u 0 R/Resources %u 0 R/Contents[%s]", self->page_tree,
                  self->resources, contents);
    put_box(self, "/MediaBox", (Box){{0, 0}, self->paper});
    if (self->trim.least.y > 0) {
        put_box(self, "/BleedBox", (Box){{0, 0}, self->paper});
        put_box(self, "/TrimBox", self->trim);
    }
    pdf_end_object(&self->file);
    if (device->caveat)
        buffer_printf(out, "%% " CAVEAT_LABEL "%s.\n",
                      (unsigned)BUFFER_COUNT(&self->pages, PdfObject), device->caveat);
    device->caveat = NULL;
}

static void put_title(Buffer *out, const char *title)
{
    buffer_put(out, "/Title<FEFF");
    pdf_put_utf16(out, text_of(title));
    buffer_put(out, ">");
}

static void write_page_tree(PdfDevice *self)
{
    Buffer *out = self->file.out;
    size_t count = BUFFER_COUNT(&self->pages, PdfObject);
    pdf_begin_object(&self->file, self->page_tree);
    buffer_printf(out, "/Type/Pages/Count %zu/Kids[", count);
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "%u 0 R\n", BUFFER_ITEMS(&self->pages, PdfObject)[i]);
    buffer_put(out, "]");
    pdf_end_object(&self->file);
}

/* A list that is linked both ways. Returns 0 if there are no bookmarks. */
static PdfObject write_outline(PdfDevice *self)
{
    Buffer *out = self->file.out;
    const Bookmark *bookmarks = BUFFER_ITEMS(&self->bookmarks, Bookmark);
    size_t count = BUFFER_COUNT(&self->bookmarks, Bookmark);
    if (!count)
        return 0;
    PdfObject outline = pdf_reserve(&self->file);
    for (size_t i = 0; i < count; i++) {
        pdf_begin_object(&self->file, bookmarks[i].item);
        put_title(out, bookmarks[i].title);
        if (i > 0)
            buffer_printf(out, "/Prev %u 0 R", bookmarks[i - 1].item);
        if (i + 1 < count)
            buffer_printf(out, "/Next %u 0 R", bookmarks[i + 1].item);
        buffer_printf(out, "/Parent %u 0 R/Dest[%u 0 R/XYZ 0", outline, bookmarks[i].page);
        pdf_put_number(out, bookmarks[i].page_height);
        buffer_put(out, " null]");
        pdf_end_object(&self->file);
    }
    pdf_begin_object(&self->file, outline);
    buffer_printf(out, "/Type/Outlines/First %u 0 R/Last %u 0 R/Count %zu", bookmarks[0].item,
                  bookmarks[count - 1].item, count);
    pdf_end_object(&self->file);
    return outline;
}

static bool finish(PageDevice *device)
{
    PdfDevice *self = (PdfDevice *)device;
    PdfFile *file = &self->file;
    pdf_pen_write_resources(&self->pen, self->resources);
    font_end(&device->font);
    write_page_tree(self);
    PdfObject outline = write_outline(self);

    PdfObject catalog = pdf_reserve(file);
    pdf_begin_object(file, catalog);
    buffer_printf(file->out, "/Type/Catalog/Pages %u 0 R", self->page_tree);
    if (outline)
        buffer_printf(file->out, "/Outlines %u 0 R", outline);
    pdf_end_object(file);

    if (device->is_for_press)
        return pdf_file_end(file, catalog, 0);
    PdfObject info = pdf_reserve(file);
    pdf_begin_object(file, info);
    put_title(file->out, self->title);
    buffer_put(file->out, "/Creator(mazed)");
    pdf_end_object(file);
    return pdf_file_end(file, catalog, info);
}

PageDevice *pdf_device_create(Task *task, const char *title, Buffer *out)
{
    PdfDevice *self = task_alloc(task, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (PdfDevice){
        {begin_page, place, bookmark, end_page, finish, NULL, font_begin(task, (Typeface){0})},
        title,
        .pages.task = task,
        .bookmarks.task = task};
    if (!pdf_file_begin(&self->file, out))
        return NULL;
    self->pen = pdf_pen_for(&self->file, &self->device.font);
    self->page_tree = pdf_reserve(&self->file);
    self->resources = pdf_reserve(&self->file);
    return &self->device;
}
