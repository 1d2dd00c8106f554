/* Mazes on pages. Lengths are in points. */
#include "write/pdf.h"

#include "draw/geometry.h"
#include "write/cairo_pen.h"
#include "write/font.h"
#include "write/pdf_pen.h"
#include "write/picture.h"

#include <cairo-pdf.h>
#include <inttypes.h>
#include <stdio.h>

#define MARGIN 48.0 /* 17 mm: within what any printer reaches, and room for a hole punch */
#define GUTTER 18.0
#define CAPTION 26.0
#define FOOTER 12.0
#define LARGEST_CELL 56.0

/* What cairo holds beyond the task's sight: a page's strokes, and the file's own state. */
#define CAIRO_BYTES_PER_CELL 320
#define CAIRO_BYTES ((size_t)1 << 20)

/* Beyond this, cairo gets only a page's text. A shaded cell counts as several. */
#define MOST_CELLS_FOR_CAIRO 65536
#define CELLS_A_SHADED_CELL 3
#define NANOS_A_CELL 1000

typedef struct {
    Task *task;
    const Presentation *presentation;
    cairo_t *cairo;
    Vector paper;
    unsigned pages;
    bool is_dense; /* its mazes go into the underlay */
    Underlay underlay;
    Buffer *out;
    size_t first_byte;
} Book;

/* `align` is the share of the text left of x. Text wider than `room` is set smaller. */
static void put_text(cairo_t *cairo, const char *text, Vector at, double size, double gray,
                     double align, double room)
{
    cairo_text_extents_t extents;
    cairo_set_font_size(cairo, size);
    cairo_text_extents(cairo, text, &extents);
    double shrink = fmin(1, room / fmax(extents.x_advance, 1));
    cairo_set_font_size(cairo, size * shrink);
    cairo_set_source_rgb(cairo, gray, gray, gray);
    cairo_move_to(cairo, at.x - align * extents.x_advance * shrink, at.y);
    cairo_show_text(cairo, text);
    cairo_new_path(cairo);
}

static bool put_maze(Book *book, const Report *report, const char *heading, Box slot)
{
    Task part;
    Picture picture;
    Presentation presentation = *book->presentation;
    /* On paper the page sets the scale; only the ratio of wall to cell is taken from the query. */
    presentation.cell =
        presentation.cell ? presentation.cell : MAX(24, 2 * presentation.wall_width);
    presentation.wall_width =
        presentation.wall_width ? presentation.wall_width : MAX(presentation.cell / 12, 1);
    task_begin_part(&part, book->task);
    if (!picture_create(&part, report, &presentation, 0, &picture))
        return task_end_part(&part, book->task);

    Vector room = {box_size(slot).x, box_size(slot).y - CAPTION};
    Vector size = box_size(scene_box(&picture.scene));
    double scale = fmin(fmin(room.x / size.x, room.y / size.y), LARGEST_CELL);
    double spare = (room.y - size.y * scale) / 2;
    double middle = slot.least.x + room.x / 2, top = slot.least.y + fmin(spare, 3 * CAPTION);

    char details[160];
    const char *title = picture_title(&part, &report->maze->grid);
    if (report->algorithm)
        snprintf(details, sizeof details, "%s · seed %" PRIu64, title, report->seed);
    else
        snprintf(details, sizeof details, "%s", title);
    put_text(book->cairo, heading, (Vector){middle, top + 11}, 12, 0, 0.5, room.x);
    put_text(book->cairo, details, (Vector){middle, top + 22}, 7.5, 0.35, 0.5, room.x);

    Vector corner = {middle - size.x * scale / 2, top + CAPTION};
    if (book->is_dense) {
        pdf_pen_paint(&part, &book->underlay, book->pages, &picture.scene,
                      (Vector){corner.x, book->paper.y - corner.y}, scale);
    } else {
        cairo_save(book->cairo);
        cairo_translate(book->cairo, corner.x, corner.y);
        cairo_pen_paint(&part, book->cairo, &picture.scene, scale);
        cairo_restore(book->cairo);
    }
    return task_end_part(&part, book->task);
}

static Box slot_of(const Book *book, const PageGrid *grid, unsigned index)
{
    unsigned columns = grid->columns, rows = grid->rows;
    unsigned column = index % columns, row = index / columns;
    Vector pitch = {(book->paper.x - 2 * MARGIN + GUTTER) / columns,
                    (book->paper.y - 2 * MARGIN - FOOTER + GUTTER) / rows};
    Vector corner = {MARGIN + column * pitch.x, MARGIN + row * pitch.y};
    return (Box){corner, {corner.x + pitch.x - GUTTER, corner.y + pitch.y - GUTTER}};
}

static void end_page(Book *book, bool numbered)
{
    char number[16];
    double baseline = book->paper.y - MARGIN;
    snprintf(number, sizeof number, "%u", ++book->pages);
    put_text(book->cairo, "Find the way from ● to ◆", (Vector){MARGIN, baseline}, 8, 0.35, 0,
             book->paper.x);
    if (numbered)
        put_text(book->cairo, number, (Vector){book->paper.x - MARGIN, baseline}, 8, 0.35, 1,
                 book->paper.x);
    cairo_show_page(book->cairo);
}

static bool put_section(Book *book, const Report *puzzles, size_t count, bool answers)
{
    const PageGrid *grid = book->presentation->page_grid;
    if (answers)
        grid = grid->for_answers;
    unsigned per_page = grid->columns * grid->rows;
    for (size_t i = 0; i < count; i++) {
        char heading[48];
        Report report = puzzles[i];
        report.shows_solution = answers;
        bool unsolved = answers && report.solution.outcome != OUTCOME_SOLVED;
        snprintf(heading, sizeof heading, "%s %zu%s", answers ? "Answer" : "Maze", i + 1,
                 unsolved ? ": no path found" : "");
        if (!put_maze(book, &report, heading, slot_of(book, grid, (unsigned)(i % per_page))))
            return false;
        if ((i + 1) % per_page == 0 || i + 1 == count)
            end_page(book, true);
    }
    return true;
}

/* This is the only call that cairo makes while it writes a page out. */
static cairo_status_t append(void *buffer, const unsigned char *bytes, unsigned size)
{
    Buffer *out = buffer;
    bool goes_on = !task_interrupted_within(out->task, out->size, size) && task_ok(out->task);
    return goes_on && buffer_append(out, bytes, size) ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_WRITE_ERROR;
}

static bool open_book(Task *task, const Presentation *presentation, size_t cells_a_page,
                      Buffer *out, Book *book)
{
    size_t load = cells_a_page * (presentation->heatmap ? CELLS_A_SHADED_CELL : 1);
    bool is_dense = load > MOST_CELLS_FOR_CAIRO;
    if (!task_expect_slow(task) || !task_expect_work(task, (Nanos)load * NANOS_A_CELL) ||
        !task_charge(task, CAIRO_BYTES + (is_dense ? 0 : load * CAIRO_BYTES_PER_CELL)))
        return false;

    Vector paper = presentation->paper->size;
    size_t first_byte = out->size;
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append, out, paper.x, paper.y);
    if (is_dense)
        cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, "Mazes");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazed");
    /* Fixed, so that one request always gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    *book =
        (Book){task, presentation, cairo_create(surface), paper, 0, is_dense, underlay_begin(task),
               out,  first_byte};
    cairo_surface_destroy(surface);
    font_use(task, book->cairo);
    return true;
}

static bool close_book(const Book *book)
{
    cairo_surface_t *surface = cairo_get_target(book->cairo);
    /* Finishing would go through a page that was given up, unless it is wiped. */
    if (!cairo_pen_check(book->task, cairo_status(book->cairo))) {
        cairo_set_operator(book->cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(book->cairo);
    }
    cairo_surface_finish(surface);
    cairo_pen_check(book->task, cairo_surface_status(surface));
    cairo_destroy(book->cairo);
    return task_ok(book->task) &&
           (!book->is_dense || underlay_append(&book->underlay, book->out, book->first_byte));
}

bool pdf_write_book(Task *task, const Report *puzzles, size_t count,
                    const Presentation *presentation, Buffer *out)
{
    Book book;
    const PageGrid *fullest = presentation->page_grid;
    if (puzzles[0].shows_solution)
        fullest = fullest->for_answers;
    size_t a_page = MIN(count, (size_t)fullest->columns * fullest->rows);
    if (!open_book(task, presentation, puzzles[0].maze->grid.size * a_page, out, &book))
        return false;
    if (put_section(&book, puzzles, count, false) && puzzles[0].shows_solution)
        put_section(&book, puzzles, count, true);
    return close_book(&book);
}

bool write_pdf(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    Book book;
    if (!open_book(task, presentation, report->maze->grid.size, out, &book))
        return false;
    if (put_maze(&book, report, report_shown_path(report).length ? "Answer" : "Maze",
                 slot_of(&book, &page_grids[0], 0)))
        end_page(&book, false);
    return close_book(&book);
}
