#include "write/pdf/preview_device.h"

#include "write/svg/svg_image.h"
#include "write/svg/svg_pen.h"

typedef struct {
    PageDevice device;
    SvgPen svg; /* its unit is the point */
    const char *title;
    size_t first_byte;
    uint32_t wanted, pages;
    Vector paper; /* of the wanted page */
} PreviewDevice;

static void place(PageDevice *device, Vector origin, double scale)
{
    SvgPen *svg = &((PreviewDevice *)device)->svg;
    svg->corner = (Vector){-origin.x / scale, -origin.y / scale};
    svg->scale = scale;
}

static void begin_page(PageDevice *device, Vector paper, Box trim UNUSED)
{
    PreviewDevice *self = (PreviewDevice *)device;
    device->pen = ++self->pages == self->wanted ? &self->svg.pen : NULL;
    if (device->pen)
        self->paper = paper;
}

static void bookmark(PageDevice *device UNUSED, const char *title UNUSED)
{
}

static void end_page(PageDevice *device UNUSED)
{
}

static void put_head(const PreviewDevice *self, Buffer *head)
{
    buffer_printf(head, "<svg xmlns=\"http://www.w3.org/2000/svg\" data-pages=\"%u\"", self->pages);
    svg_put_number(head, " width=\"", self->paper.x);
    svg_put_number(head, "pt\" height=\"", self->paper.y);
    svg_put_number(head, "pt\" viewBox=\"0 0 ", self->paper.x);
    svg_put_number(head, " ", self->paper.y);
    buffer_put(head, "\" role=\"img\">\n<title>");
    svg_put_text(head, self->title);
    buffer_printf(head,
                  ", page %u of %u</title>\n"
                  "<rect id=\"paper\" width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n",
                  self->wanted, self->pages);
}

static bool finish(PageDevice *device)
{
    PreviewDevice *self = (PreviewDevice *)device;
    Buffer *out = self->svg.out, head = {.task = out->task};
    font_end(&device->font);
    if (self->wanted > self->pages)
        return task_fail_with(
            out->task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = "preview", .reason = "no_such_page",
                  .count = self->wanted, .limit = self->pages),
            "preview=%u is past the last page, which is %u.", self->wanted, self->pages);
    /* The head has the number of pages, so it is made last and moved in front. */
    put_head(self, &head);
    svg_put_closing(out, device->caveat);
    if (!task_ok(out->task) || !buffer_reserve(out, head.size))
        return false;
    char *first = out->data + self->first_byte;
    memmove(first + head.size, first, out->size - self->first_byte);
    memcpy(first, head.data, head.size);
    out->size += head.size;
    return true;
}

PageDevice *preview_device_create(Task *task, const char *title, uint32_t page, Buffer *out)
{
    PreviewDevice *self = task_alloc(task, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (PreviewDevice){
        {begin_page, place, bookmark, end_page, finish, NULL, font_begin(task, (Typeface){0})},
        svg_pen_for(out, (Vector){0, 0}, 1),
        title,
        out->size,
        page};
    self->svg.font = &self->device.font;
    self->svg.pen.image = svg_embed_image;
    self->svg.repeats_layers = true;
    return &self->device;
}
