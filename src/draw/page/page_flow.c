#include "draw/page/page_flow.h"

#include "draw/geometry.h"
#include "draw/page/paragraph.h"

#include <stdio.h>

#define BETWEEN_SLOTS 18.0
#define FOOTER_TEXT 9.0

/* From one cell to the next, in an ornament. */
#define CLEAR_CELL 7.0

void flow_end_page(PageFlow *flow)
{
    if (flow->is_open && !flow->only_counts && task_ok(flow->task))
        flow->device->end_page(flow->device);
    flow->is_open = false;
}

void flow_begin_page(PageFlow *flow, const Chapter *chapter, const PageGrid *grid)
{
    const PageStyle *style = &chapter->style;
    flow_end_page(flow);
    flow->page++;
    if (flow->only_counts)
        flow->device->pen = NULL;
    else
        flow->device->begin_page(flow->device, page_untrimmed(style),
                                 page_trimmed(style, flow->page));
    flow->device->text_background = NULL;
    flow->device->font.chosen = chapter->typeface;
    flow->area = page_within_margins(style, flow->page);
    flow->area.most.y -= FOOTER;
    flow->is_open = true;
    flow->chapter = chapter;
    flow->grid = grid;
    flow->filled = 0;
}

void flow_finish_leaf(PageFlow *flow)
{
    if (flow->page % 2)
        flow_begin_page(flow, flow->chapter, page_grids);
    flow_end_page(flow);
}

void flow_bookmark(const PageFlow *flow, const char *title)
{
    if (!flow->only_counts)
        flow->device->bookmark(flow->device, title);
}

void flow_draw_heading(PageFlow *flow, const char *text)
{
    Vector room = box_size(flow->area), top = {box_middle(flow->area).x, flow->area.least.y};
    Paragraph heading = paragraph_fitted(
        flow->device, (Paragraph){{text, top, fmin(20, room.x / 14)}, room.x, ' '}, room.y / 4);
    double height = paragraph_draw(flow->device, heading) + 0.4 * heading.label.size;
    flow->area.least.y += fmin(height, room.y / 2);
}

void flow_draw_footer(const PageFlow *flow, const char *note, bool numbered)
{
    if (!flow->device->pen)
        return;
    Box box = page_within_margins(&flow->chapter->style, flow->page);
    Color color = palette_faint(flow->chapter->puzzles->scene.palette);
    double baseline = box.most.y - 0.3 * FOOTER_TEXT;
    bool is_odd = flow->page % 2;
    Vector left = {box.least.x, baseline}, right = {box.most.x, baseline};
    char number[16];
    snprintf(number, sizeof number, "%u", flow->page);
    if (numbered)
        page_draw_label(flow->device,
                        (Label){number, is_odd ? right : left, FOOTER_TEXT, color, is_odd});
    double ems = font_shape(&flow->device->font, text_of(note)).width;
    double size = fmin(FOOTER_TEXT, 0.85 * box_size(box).x / fmax(ems, 1));
    if (note && size >= SMALLEST_TYPE)
        page_draw_label(flow->device, (Label){note, is_odd ? left : right, size, color, !is_odd});
}

Box flow_slot(Box area, const PageGrid *grid, unsigned index)
{
    Vector size = box_size(area);
    unsigned columns = page_grid_columns(grid, size.x > size.y);
    unsigned rows = page_grid_slots(grid) / columns, column = index % columns,
             row = index / columns;
    double gap = MIN(BETWEEN_SLOTS, MIN(size.x, size.y) / 20);
    Vector pitch = {(size.x + gap) / columns, (size.y + gap) / rows};
    Vector corner = {area.least.x + column * pitch.x, area.least.y + row * pitch.y};
    return (Box){corner, {corner.x + pitch.x - gap, corner.y + pitch.y - gap}};
}

/* Each maze has its own time limit, and scratch memory that is freed when the part ends. */
static void draw_in_part(const PageFlow *flow, PageItem item, Box place, Task *part)
{
    task_renew_deadline(flow->task, flow->time_per_maze);
    task_begin_part(part, flow->task);
    Font *font = &flow->device->font;
    Typeface of_page = font->chosen;
    font->chosen = item.typeface;
    if (!flow->only_counts && task_continue(part))
        page_item_draw(part, flow->device, item, place);
    font->chosen = of_page;
}

bool flow_fill_slot(PageFlow *flow, PageItem item, uint64_t number)
{
    Task part;
    draw_in_part(flow, item, flow_slot(flow->area, flow->grid, flow->filled++), &part);
    if (flow->warnings)
        puzzle_warnings_take(flow->warnings, &part, number);
    return task_end_part(&part, flow->task);
}

bool flow_draw_ornament(const PageFlow *flow, PageItem item, Box place)
{
    Task part;
    draw_in_part(flow, item, place, &part);
    part.warning_count = 0;
    return task_end_part(&part, flow->task);
}

/* Art and a silhouette each make a maze better to look at. */
static unsigned appeal_of(const Scene *scene)
{
    const Grid *grid = &scene->maze->grid;
    return 1 + 2U * mark_style_has_art(&scene->mark_style) + !grid_can(grid, GRID_HAS_FULL_ROWS) +
           (grid->count < grid->size);
}

bool flow_choose_ornament(const Book *book, Box place, PageItem *item)
{
    unsigned best = 0;
    for (const Chapter *chapter = book->chapters; chapter < book->chapters + book->chapter_count;
         chapter++) {
        for (const Puzzle *puzzle = chapter->puzzles; puzzle < chapter->puzzles + chapter->count;
             puzzle++) {
            if (appeal_of(&puzzle->scene) <= best ||
                page_item_scale(&puzzle->scene, box_size(place)) < CLEAR_CELL)
                continue;
            best = appeal_of(&puzzle->scene);
            *item = (PageItem){puzzle->scene, .typeface = chapter->typeface,
                               .fixed_walls = puzzle->fixed_walls};
            item->scene.path = (Path){0};
        }
    }
    return best > 0;
}
