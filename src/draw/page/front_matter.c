#include "draw/page/front_matter.h"

#include "draw/geometry.h"
#include "draw/page/paragraph.h"

#include <stdio.h>

/* In points: the type of a copyright notice. */
#define SMALL_PRINT 8.5

/* Draws centred text in the page's area, from `top`. Returns where it ends. */
static double draw_centred(const PageFlow *flow, const char *text, double top, double size,
                           double most_height)
{
    Paragraph paragraph = {
        {text, {box_middle(flow->area).x, top}, size}, box_size(flow->area).x, ' '};
    return top +
           paragraph_draw(flow->device, paragraph_fitted(flow->device, paragraph, most_height));
}

static bool draw_title_page(PageFlow *flow, const Book *book)
{
    const BookStyle *style = book->style;
    size_t count = 0;
    for (size_t i = 0; i < book->chapter_count; i++)
        count += book->chapters[i].count;
    char tally[40];
    snprintf(tally, sizeof tally, "%zu %s", count, count == 1 ? "maze" : "mazes");
    flow_begin_page(flow, book->chapters, page_grids);
    if (style->title)
        flow_bookmark(flow, style->title);
    Box area = flow->area;
    Vector room = box_size(area);
    double side = fmin(room.x, room.y);
    double y =
        draw_centred(flow, style->title, area.least.y + 0.08 * room.y, side / 10, 0.24 * room.y);
    y = draw_centred(flow, style->subtitle ? style->subtitle : tally, y + 0.02 * room.y, side / 24,
                     0.1 * room.y);
    draw_centred(flow, style->author, area.most.y - 0.06 * room.y, side / 22, 0.08 * room.y);

    Box place = {
        {area.least.x + 0.15 * room.x, fmax(y, area.least.y + 0.3 * room.y) + 0.05 * room.y},
        {area.most.x - 0.15 * room.x, area.most.y - 0.12 * room.y}};
    PageItem ornament;
    if (!flow_choose_ornament(book, place, &ornament))
        return true;
    /* Art is worth showing, but words and arrows would make it look like the first puzzle. */
    MarkStyle *marks = &ornament.scene.mark_style;
    *marks = (MarkStyle){MARKERS_NONE, .art = {marks->art[MARK_START], marks->art[MARK_GOAL]}};
    return flow_draw_ornament(flow, ornament, place);
}

/* Without a title it is small print at the foot, as on a copyright page. */
static void draw_text_page(PageFlow *flow, const Book *book, FrontPage page)
{
    flow_begin_page(flow, book->chapters, page_grids);
    if (page.title) {
        flow_bookmark(flow, page.title);
        flow->area.least.y += 0.06 * box_size(flow->area).y;
        flow_draw_heading(flow, page.title);
    }
    Vector room = box_size(flow->area);
    double size = page.title ? CLAMP(room.x / 34, 10, 15) : SMALL_PRINT;
    Paragraph text = {{page.text, {0, flow->area.least.y + size}, size}, room.x, ' ', true};
    if (!page.title)
        text.label.at.y =
            fmax(flow->area.most.y - paragraph_measure(flow->device, text) - size, text.label.at.y);
    while (task_continue(flow->task)) {
        text.label.at.x = box_middle(flow->area).x;
        text.label.text = paragraph_draw_until(flow->device, text, flow->area.most.y);
        if (!*text.label.text)
            break;
        flow_begin_page(flow, book->chapters, page_grids);
        text.label.at.y = flow->area.least.y;
    }
}

bool front_matter_draw(PageFlow *flow, const Book *book)
{
    const BookStyle *style = book->style;
    if ((style->title || style->subtitle || style->author) && !draw_title_page(flow, book))
        return false;
    for (size_t i = 0; i < style->front_count && task_ok(flow->task); i++)
        draw_text_page(flow, book, style->front[i]);
    return task_ok(flow->task);
}
