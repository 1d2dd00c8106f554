/* Lengths are in points. The figures are those of Amazon KDP's guide to paperbacks. */
#include "draw/page/cover.h"

#include "draw/geometry.h"
#include "draw/page/paragraph.h"

#include <stdio.h>

#define COVER_BLEED 9.0

/* The printer puts a barcode at the foot of the back, by the spine. This has it and its margin. */
#define BARCODE_HEIGHT (86.4 + 2 * 18)

/* A thinner book takes no text on its spine, and a fold may be out by this much each way. */
#define FEWEST_PAGES_FOR_SPINE 79
#define SPINE_MARGIN 4.5

#define PANEL_CORNER 12.0

typedef struct {
    PageFlow *flow;
    const Book *book;
    Palette palette;
    Color ground, type;
} Cover;

static void fill_box(Pen *pen, Box box, Color color, double corner)
{
    pen_begin(pen, (Ink){"cover", color, true, 2 * corner});
    pen_box(pen, box_grown(box, -corner));
    pen->end(pen);
}

/* Draws at the top of the box, and takes that from it. */
static void draw_text(const Cover *cover, const char *text, double size, double most_height,
                      Box *box)
{
    PageDevice *device = cover->flow->device;
    Paragraph paragraph = {
        {text, {box_middle(*box).x, box->least.y}, size, cover->type}, box_size(*box).x, ' '};
    box->least.y += paragraph_draw(device, paragraph_fitted(device, paragraph, most_height));
}

/* A panel of the floor's colour. Returns what is left within its corners. */
static Box draw_panel(const Cover *cover, Box panel)
{
    Vector size = box_size(panel);
    double corner = fmin(PANEL_CORNER, fmin(size.x, size.y) / 10);
    if (cover->flow->device->pen)
        fill_box(cover->flow->device->pen, panel, cover->palette.floor, corner);
    return box_grown(panel, -corner);
}

/* One of the book's puzzles, in a panel that just holds it. */
static bool draw_sample(const Cover *cover, const Book *book, Box room)
{
    PageItem item;
    if (box_size(room).y < 6 * PANEL_CORNER || !flow_choose_ornament(book, room, &item))
        return true;
    item.has_panel = true;
    item.scene.palette.is_clear = false;
    return flow_draw_ornament(cover->flow, item, room);
}

static void draw_art(const Cover *cover, Box room)
{
    const Art *art = &cover->book->style->cover_art;
    PageFlow *flow = cover->flow;
    Box box = art_fit(art, room);
    /* An emoji is only lines, which need a light ground. */
    if (!art->picture)
        box = art_fit(art, box_grown(draw_panel(cover, box), -0.04 * box_size(box).y));
    art_check_resolution(flow->task, art, box_size(box).x);
    if (flow->device->pen)
        art_draw(flow->task, art, box, cover->palette.wall, "cover-art", flow->device->pen);
}

static bool draw_front(const Cover *cover, Box box)
{
    const BookStyle *style = cover->book->style;
    Vector room = box_size(box);
    double side = fmin(room.x, room.y), gap = 0.03 * room.y;
    draw_text(cover, style->title ? style->title : "Mazes", side / 7, 0.26 * room.y, &box);
    draw_text(cover, style->subtitle, side / 20, 0.1 * room.y, &box);
    box.least.y += gap;
    if (style->author) {
        box.most.y -= 0.06 * room.y;
        draw_text(cover, style->author, side / 18, 0.06 * room.y,
                  &(Box){{box.least.x, box.most.y}, box.most});
        box.most.y -= gap;
    }
    if (!style->cover_art.parameter)
        return draw_sample(cover, cover->book, box);
    /* A publisher's own picture has the place to itself. */
    double share = style->cover_art.picture ? 1 : 0.34;
    Box above = {box.least, {box.most.x, box.least.y + share * box_size(box).y}};
    draw_art(cover, above);
    box.least.y = above.most.y + gap;
    return draw_sample(cover, cover->book, box);
}

static bool draw_back(const Cover *cover, Box box, double trimmed_foot)
{
    box.most.y = fmin(box.most.y, trimmed_foot - BARCODE_HEIGHT);
    Vector room = box_size(box);
    draw_text(cover, cover->book->style->blurb, CLAMP(room.x / 28, 10, 20), room.y, &box);
    if (box.least.y > box.most.y)
        task_warn(cover->flow->task, NOTICE("blurb_too_long", .parameter = "blurb"),
                  "The blurb runs into the place of the barcode. Make it shorter.");
    box.least.y += 0.06 * room.y;
    /* The front chooses from the whole book, and the back from its first chapter. */
    Book opening = *cover->book;
    opening.chapter_count = 1;
    return draw_sample(cover, &opening,
                       box_grown(box, -0.08 * fmin(room.x, fmax(box_size(box).y, 0))));
}

static void draw_spine(const Cover *cover, Box spine, unsigned pages)
{
    const BookStyle *style = cover->book->style;
    PageDevice *device = cover->flow->device;
    char text[640];
    snprintf(text, sizeof text, "%s%s%s", style->title ? style->title : "",
             style->title && style->author ? "  ·  " : "", style->author ? style->author : "");
    Vector room = box_size(spine), middle = box_middle(spine);
    double size = fmin(fmin(room.x - 2 * SPINE_MARGIN, 24),
                       0.85 * room.y / fmax(font_shape(&device->font, text_of(text)).width, 1));
    if (device->pen && pages >= FEWEST_PAGES_FOR_SPINE && size >= SMALLEST_TYPE)
        device->pen->label(device->pen, (Label){text,
                                                {middle.x - 0.27 * size, middle.y},
                                                size,
                                                cover->type,
                                                0.5,
                                                .runs_down = true});
}

bool cover_draw(PageFlow *flow, const Book *book, unsigned pages)
{
    PageDevice *device = flow->device;
    Palette palette = book->chapters->puzzles->scene.palette;
    Color ground = palette.is_black ? color_mix(palette.floor, palette.wall, 15) : palette.path;
    Cover cover = {flow, book, palette, ground, color_brightness(ground) < 150 ? 0xFFFFFF : 0};
    /* A leaf has two pages, even if one is left out of the file. */
    pages += pages % 2;
    Vector trim = book->chapters->style.paper;
    Box back = {{COVER_BLEED, COVER_BLEED}, {COVER_BLEED + trim.x, COVER_BLEED + trim.y}};
    Box spine = {{back.most.x, back.least.y},
                 {back.most.x + pages * book->style->thickness, back.most.y}};
    Box front = {{spine.most.x, back.least.y}, {spine.most.x + trim.x, back.most.y}};
    Box kept = box_around(back, front), whole = box_grown(kept, COVER_BLEED);
    if (whole.most.x > LARGEST_PAGE || whole.most.y > LARGEST_PAGE)
        return task_fail_for(flow->task, ERROR_CONFLICTING_PARAMETERS, "thickness",
                             "The cover would be over 200 inches. thickness is that of one page, "
                             "as in 0.0025in.");
    device->begin_page(device, whole.most, kept);
    device->font.chosen = book->chapters->typeface;
    if (device->pen)
        fill_box(device->pen, whole, ground, 0);
    double margin = 0.09 * fmin(trim.x, trim.y);
    draw_spine(&cover, spine, pages);
    if (draw_back(&cover, box_grown(back, -margin), back.most.y) &&
        draw_front(&cover, box_grown(front, -margin)) && task_ok(flow->task))
        device->end_page(device);
    return task_ok(flow->task);
}
