/* Turns reports into the chapters of a book, and has the book drawn on a page device. */
#include "write/pdf/pdf.h"

#include "draw/geometry.h"
#include "draw/page/book.h"
#include "write/pdf/pdf_device.h"
#include "write/pdf/preview_device.h"
#include "write/picture.h"

#include <inttypes.h>

/* To draw and compress a cell in the plain look. */
#define NANOS_A_CELL 1000

PageDevice *pdf_begin(Task *task, const char *title, uint32_t preview, Buffer *out)
{
    if (!task_expect_slow(task))
        return NULL;
    title = title ? title : "Mazes";
    return preview ? preview_device_create(task, title, preview, out)
                   : pdf_device_create(task, title, out);
}

static bool expect_drawing(Task *task, const Section *sections, size_t count)
{
    size_t cost = 0;
    for (const Section *section = sections; section < sections + count; section++)
        for (size_t i = 0; i < section->count; i++) {
            const Presentation *presentation = &section->presentations[i];
            size_t weight = presentation->look->cost + (presentation->heatmap ? 2 : 0);
            cost += weight * section->reports[i].maze->grid.size;
        }
    return task_expect_work(task, (Nanos)cost * NANOS_A_CELL);
}

/* On paper the page sets the scale; only the ratio of wall to cell is taken from the query. */
static bool prepare_scene(Font *font, const Report *report, const Presentation *presentation,
                          Scene *scene)
{
    uint32_t cell =
        presentation->cell ? MAX(presentation->cell, 2) : MAX(24, 2 * presentation->wall_width);
    uint32_t wall_width = presentation->wall_width ? presentation->wall_width : MAX(cell / 12, 1);
    if (!picture_check_walls(font->task, &report->maze->grid, cell, wall_width))
        return false;
    *scene = picture_scene(report, presentation, font_measurer(font), (double)wall_width / cell);
    scene->is_on_paper = true;
    scene_arrange(scene);
    return task_continue(font->task);
}

static bool prepare_puzzle(Font *font, const Report *report, const Presentation *presentation,
                           Puzzle *puzzle)
{
    Task *task = font->task;
    *puzzle = (Puzzle){.fixed_walls = presentation->wall_width > 0,
                       .details = picture_title(task, &report->maze->grid)};
    if (report->algorithm) {
        puzzle->details = task_format(task, "%s · seed %" PRIu64, puzzle->details, report->seed);
        puzzle->query =
            task_format(task, "%s%s", report->query, report->needs_mask ? " (with its mask)" : "");
    }
    return task_ok(task) && prepare_scene(font, report, presentation, &puzzle->scene);
}

static bool prepare_chapter(Font *font, const Section *section, Nanos time_per_maze,
                            Chapter *chapter)
{
    const Presentation *first = section->presentations;
    Puzzle *puzzles = task_alloc(font->task, section->count, sizeof *puzzles);
    font->chosen = first->typeface;
    for (size_t i = 0; puzzles && i < section->count; i++) {
        task_renew_deadline(font->task, time_per_maze);
        if (!prepare_puzzle(font, &section->reports[i], &section->presentations[i], &puzzles[i]))
            return false;
    }
    if (!puzzles)
        return false;
    *chapter = (Chapter){first->title,    page_oriented(first->page, box_size(puzzles->scene.box)),
                         first->typeface, section->reports->shows_solution,
                         section->first,  puzzles,
                         section->count};
    return true;
}

bool pdf_write_book(Task *task, const Collection *collection, Buffer *out)
{
    size_t count = collection->section_count;
    bool draws_all = !collection->preview && collection->style->part == PART_INTERIOR;
    if (draws_all && !expect_drawing(task, collection->sections, count))
        return false;
    PageDevice *device = pdf_begin(task, collection->style->title, collection->preview, out);
    if (!device)
        return false;
    Chapter *chapters = task_alloc(task, count, sizeof *chapters);
    for (size_t i = 0; task_ok(task) && i < count; i++)
        prepare_chapter(&device->font, &collection->sections[i], collection->time_per_maze,
                        &chapters[i]);
    if (task_ok(task))
        book_draw(task, &(Book){collection->style, chapters, count, collection->time_per_maze},
                  device);
    return device->finish(device);
}

bool write_pdf(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    Section section = {report, presentation, 1, 1};
    if (!expect_drawing(task, &section, 1))
        return false;
    PageDevice *device = pdf_begin(task, presentation->title, presentation->preview, out);
    if (!device)
        return false;
    Chapter chapter;
    if (prepare_chapter(&device->font, &section, NEVER, &chapter))
        book_draw_sheet(task, &chapter, device);
    return device->finish(device);
}
