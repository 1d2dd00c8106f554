/* From reports to the chapters of a book, which is then printed as a PDF. */
#include "write/pdf/pdf.h"

#include "draw/page/book.h"
#include "write/pdf/pdf_device.h"
#include "write/picture.h"

#include <inttypes.h>

/* On paper the page sets the scale; only the ratio of wall to cell is taken from the query. */
static bool prepare_scene(Task *task, const Report *report, Presentation presentation, Scene *scene)
{
    uint32_t cell =
        presentation.cell ? MAX(presentation.cell, 2) : MAX(24, 2 * presentation.wall_width);
    uint32_t wall_width = presentation.wall_width ? presentation.wall_width : MAX(cell / 12, 1);
    if (!picture_check_walls(task, &report->maze->grid, cell, wall_width))
        return false;
    *scene = picture_scene(report, &presentation, (double)wall_width / cell);
    scene->is_cropped = true;
    scene_arrange(scene);
    return task_continue(task);
}

static bool prepare_puzzle(Task *task, const Report *report, const Presentation *presentation,
                           Puzzle *puzzle)
{
    *puzzle = (Puzzle){.details = picture_title(task, &report->maze->grid)};
    if (report->algorithm && puzzle->details) {
        puzzle->details = task_format(task, "%s · seed %" PRIu64, puzzle->details, report->seed);
        puzzle->query =
            task_format(task, "%s%s", report->query, report->needs_mask ? " (with its mask)" : "");
    }
    return task_ok(task) && prepare_scene(task, report, *presentation, &puzzle->scene);
}

static bool prepare_chapter(Task *task, const Section *section, Nanos patience, Chapter *chapter,
                            size_t *load)
{
    const Presentation *presentation = section->presentation;
    Puzzle *puzzles = task_alloc(task, section->count, sizeof *puzzles);
    *chapter = (Chapter){presentation->title,
                         presentation->page,
                         presentation->wall_width > 0,
                         section->reports->shows_solution,
                         section->first,
                         puzzles,
                         section->count};
    size_t weight = presentation->look->cost + (presentation->heatmap ? 2 : 0);
    for (size_t i = 0; puzzles && i < section->count; i++) {
        task_renew_deadline(task, patience);
        if (!prepare_puzzle(task, &section->reports[i], presentation, &puzzles[i]))
            return false;
        *load += weight * section->reports[i].maze->grid.size;
    }
    return task_ok(task);
}

bool pdf_write_book(Task *task, const Collection *collection, Buffer *out)
{
    size_t load = 0;
    Chapter *chapters = task_alloc(task, collection->section_count, sizeof *chapters);
    for (size_t i = 0; task_ok(task) && i < collection->section_count; i++)
        prepare_chapter(task, &collection->sections[i], collection->patience, &chapters[i], &load);
    Book book = {collection->title, chapters, collection->section_count, collection->patience};
    PdfDevice pdf;
    if (!task_ok(task) || !pdf_device_open(task, book.title, load, out, &pdf))
        return false;
    book_print(task, &book, &pdf.device);
    return pdf_device_close(&pdf);
}

bool write_pdf(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    size_t load = 0;
    Chapter chapter;
    PdfDevice pdf;
    if (!task_expect_slow(task) ||
        !prepare_chapter(task, &(Section){report, 1, 1, presentation}, NEVER, &chapter, &load) ||
        !pdf_device_open(task, chapter.title, load, out, &pdf))
        return false;
    book_print_sheet(task, &chapter, &pdf.device);
    return pdf_device_close(&pdf);
}
