/*
 * A book is laid out in one pass, a page at a time: the title page, each chapter's puzzles, and
 * then all the answers. The area within a page's margins is cut into a grid of slots, which are
 * filled in reading order. A chapter's puzzles always begin a page, so an answer can work out the
 * number of its puzzle's page. Answers run on from one chapter to the next while their style allows
 * it.
 *
 * A device may leave pages out. Those are laid out all the same, since later ones depend on them.
 */
#include "draw/page/book.h"

#include "draw/geometry.h"
#include "draw/page/page_item.h"

#include <inttypes.h>
#include <stdio.h>

/* In points. */
#define BETWEEN_SLOTS 18.0
#define FOOTER 20.0
#define FOOTER_TEXT 8.0

/* In points: an answer with smaller cells is hard to follow, and gets a larger place if it can. */
#define SMALLEST_ANSWER_CELL 3.6

typedef struct {
    Task *task;
    PageDevice *device;
    Nanos time_per_maze;

    unsigned page; /* the last that was begun */
    bool is_open;
    const Chapter *chapter; /* whose style the page has */
    const PageGrid *grid;
    unsigned filled; /* slots of the grid */
    Box area; /* that the grid divides: within the margins, less the footer and any heading */
} BookLayout;

/* One of the places that a grid makes of an area, in reading order. */
static Box slot_at(Box area, const PageGrid *grid, unsigned index)
{
    Vector size = {area.most.x - area.least.x, area.most.y - area.least.y};
    /* On a page that is wider than it is high, the grid is too. */
    unsigned columns = size.x > size.y ? grid->rows : grid->columns,
             rows = grid->rows * grid->columns / columns;
    unsigned column = index % columns, row = index / columns;
    double gap = MIN(BETWEEN_SLOTS, MIN(size.x, size.y) / 20);
    Vector pitch = {(size.x + gap) / columns, (size.y + gap) / rows};
    Vector corner = {area.least.x + column * pitch.x, area.least.y + row * pitch.y};
    return (Box){corner, {corner.x + pitch.x - gap, corner.y + pitch.y - gap}};
}

static void end_page(BookLayout *self)
{
    if (self->is_open && task_ok(self->task))
        self->device->end_page(self->device);
    self->is_open = false;
}

static void begin_page(BookLayout *self, const Chapter *chapter, const PageGrid *grid)
{
    end_page(self);
    self->device->begin_page(self->device, chapter->style.paper);
    self->area = page_within_margins(&chapter->style, ++self->page);
    self->area.most.y -= FOOTER;
    self->is_open = true;
    self->chapter = chapter;
    self->grid = grid;
    self->filled = 0;
}

/* The number goes at the outer edge, and the note at the spine. */
static void draw_footer(const BookLayout *self, const char *note, bool numbered)
{
    Pen *pen = self->device->pen;
    if (!pen)
        return;
    Box box = page_within_margins(&self->chapter->style, self->page);
    Color color = palette_faint(self->chapter->puzzles->scene.palette);
    double baseline = box.most.y - 0.25 * FOOTER_TEXT;
    bool is_odd = self->page % 2;
    Vector left = {box.least.x, baseline}, right = {box.most.x, baseline};
    char number[16];
    snprintf(number, sizeof number, "%u", self->page);
    if (numbered)
        pen->label(pen, (Label){number, is_odd ? right : left, FOOTER_TEXT, color, is_odd});
    if (note) {
        double ems = font_shape(&self->device->font, text_of(note)).width;
        double size = fmin(FOOTER_TEXT, 0.8 * box_size(box).x / fmax(ems, 1));
        pen->label(pen, (Label){note, is_odd ? left : right, size, color, !is_odd});
    }
}

/* Centred in the page's area, and made smaller until it is no higher than `most_height`. */
static Paragraph fitted_title(const BookLayout *self, const char *text, double top, double size,
                              double most_height)
{
    double width = box_size(self->area).x;
    Paragraph title = {{text, {self->area.least.x + width / 2, top}, size}, width, ' '};
    while (paragraph_measure(self->device, title) > most_height)
        title.label.size *= 0.9;
    return title;
}

/* A heading takes the top of the page's area. */
static void draw_heading(BookLayout *self, const char *text)
{
    Vector room = box_size(self->area);
    Paragraph title =
        fitted_title(self, text, self->area.least.y, fmin(20, room.x / 14), room.y / 4);
    self->area.least.y += paragraph_draw(self->device, title) + 0.4 * title.label.size;
}

/* The footer's note: what the shapes mean if there are any, and else the chapter's title. */
static const char *instruction_for(const Chapter *chapter)
{
    bool has_shapes = chapter->puzzles->scene.mark_style.markers == MARKERS_SHAPES;
    return has_shapes && chapter->style.caption != CAPTION_NONE ? "Find the way from ● to ◆"
                                                                : chapter->title;
}

static const char *hint_for(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (grid->rule.diagonals)
        return grid->rule.corners == CORNERS_SQUEEZE
                   ? "Diagonal moves are allowed, even between two walls"
                   : "Diagonal moves are allowed";
    if (maze->lock_count)
        return "Fetch each round key before the square door with its letter";
    return grid->wrap ? "A gap in the edge leads round to the other side" : NULL;
}

static CaptionText caption_for(const Chapter *chapter, const Puzzle *puzzle, const char *heading)
{
    Caption caption = chapter->style.caption;
    return (CaptionText){caption == CAPTION_NONE ? NULL : heading, hint_for(puzzle->scene.maze),
                         caption == CAPTION_FULL ? puzzle->details : NULL,
                         caption == CAPTION_FULL ? puzzle->query : NULL};
}

/* Each maze has its own time limit, and scratch memory that is freed after it. */
static bool draw_maze(const BookLayout *self, const Chapter *chapter, Scene scene,
                      CaptionText caption, Box slot)
{
    Task part;
    task_renew_deadline(self->task, self->time_per_maze);
    task_begin_part(&part, self->task);
    if (task_continue(&part))
        page_item_draw(&part, self->device, scene, chapter->fixed_walls, caption, slot);
    return task_end_part(&part, self->task);
}

static bool fill_slot(BookLayout *self, const Chapter *chapter, Scene scene, CaptionText caption)
{
    return draw_maze(self, chapter, scene, caption,
                     slot_at(self->area, self->grid, self->filled++));
}

static unsigned slots_in(const PageGrid *grid)
{
    return grid->columns * grid->rows;
}

/* Unless the user has chosen: six to a page, or nine if the puzzles are six or more themselves. */
static const PageGrid *finest_answer_grid(const PageStyle *style)
{
    if (style->answer_grid)
        return style->answer_grid;
    const PageGrid *grid = page_grids;
    while (slots_in(grid) < (slots_in(style->grid) < 6 ? 6U : 9U))
        grid++;
    return grid;
}

static Scene unsolved(const Puzzle *puzzle)
{
    Scene scene = puzzle->scene;
    scene.path = (Path){0};
    return scene;
}

static bool draw_title_page(BookLayout *self, const Book *book)
{
    const Chapter *last = &book->chapters[book->chapter_count - 1];
    size_t count = 0;
    for (const Chapter *chapter = book->chapters; chapter <= last; chapter++)
        count += chapter->count;
    begin_page(self, book->chapters, page_grids);
    self->device->bookmark(self->device, book->title);
    Box area = self->area;
    Vector room = box_size(area);
    Paragraph text =
        fitted_title(self, book->title, area.least.y + 0.12 * room.y, room.x / 10, 0.28 * room.y);
    text.label.at.y += paragraph_draw(self->device, text) + 0.02 * room.y;
    char subtitle[40];
    snprintf(subtitle, sizeof subtitle, "%zu %s", count, count == 1 ? "maze" : "mazes");
    text.label.text = subtitle;
    text.label.size = fmin(room.x, room.y) / 24;
    paragraph_draw(self->device, text);

    /* The last puzzle serves as an ornament, unless its cells would be too small at that size. */
    Scene ornament = unsolved(&last->puzzles[last->count - 1]);
    ornament.mark_style.markers = MARKERS_NONE;
    Box slot = {{area.least.x + 0.15 * room.x, area.least.y + 0.5 * room.y},
                {area.most.x - 0.15 * room.x, area.most.y}};
    return page_item_scale(&ornament, box_size(slot)) < SMALLEST_ANSWER_CELL ||
           draw_maze(self, last, ornament, (CaptionText){0}, slot);
}

static bool draw_puzzles(BookLayout *self, const Chapter *chapter, bool is_first)
{
    const PageGrid *grid = chapter->style.grid;
    for (size_t i = 0; i < chapter->count; i++) {
        if (i % slots_in(grid) == 0) {
            begin_page(self, chapter, grid);
            draw_footer(self, instruction_for(chapter), true);
        }
        if (i == 0 && (chapter->title || is_first))
            self->device->bookmark(self->device, chapter->title ? chapter->title : "Puzzles");
        if (i == 0 && chapter->title)
            draw_heading(self, chapter->title);
        char heading[48];
        snprintf(heading, sizeof heading, "Maze %" PRIu64, chapter->first + i);
        if (!fill_slot(self, chapter, unsolved(&chapter->puzzles[i]),
                       caption_for(chapter, &chapter->puzzles[i], heading)))
            return false;
    }
    return true;
}

static bool is_legible(const Chapter *chapter, const Puzzle *puzzle, const PageGrid *grid)
{
    Vector room = box_size(slot_at(page_within_margins(&chapter->style, 1), grid, 0));
    /* A weave's passages are narrower than its cells. */
    double least = SMALLEST_ANSWER_CELL * (puzzle->scene.maze->grid.crossings ? 1.5 : 1);
    return page_item_scale(&puzzle->scene, (Vector){room.x, room.y - FOOTER}) >= least;
}

/* The finest grid in which the answer is legible, unless the user has chosen one. */
static const PageGrid *grid_for_answer(Task *task, const Chapter *chapter, const Puzzle *puzzle)
{
    const PageGrid *asked = chapter->style.answer_grid, *grid = finest_answer_grid(&chapter->style);
    while (!asked && grid > page_grids && !is_legible(chapter, puzzle, grid))
        grid--;
    if (grid > page_grids && !is_legible(chapter, puzzle, grid))
        task_warn(task,
                  NOTICE("answers_too_small", .parameter = "answers_per_page", .value = grid->name),
                  "With answers_per_page=%s, some answers are too small to follow. Lower it, or "
                  "leave it out.",
                  grid->name);
    return grid;
}

/* An answer may share a page that was begun for a coarser grid, but not for a finer one. */
static bool has_room_for(const BookLayout *self, const Chapter *chapter, const PageGrid *grid)
{
    const PageStyle *a = &self->chapter->style, *b = &chapter->style;
    return self->is_open && self->filled < slots_in(self->grid) &&
           (b->answer_grid ? self->grid == grid : self->grid <= grid) &&
           vector_near(a->paper, b->paper) && a->margin == b->margin && a->gutter == b->gutter;
}

static bool draw_answer(BookLayout *self, const Chapter *chapter, size_t index, unsigned first_page)
{
    const Puzzle *puzzle = &chapter->puzzles[index];
    unsigned page = first_page + (unsigned)(index / slots_in(chapter->style.grid));
    char heading[80];
    const char *remark = puzzle->scene.path.length ? "" : ": no path found";
    if (chapter->style.caption == CAPTION_NONE)
        snprintf(heading, sizeof heading, "Page %u%s", page, remark);
    else
        snprintf(heading, sizeof heading, "Answer %" PRIu64 " · page %u%s", chapter->first + index,
                 page, remark);
    return fill_slot(self, chapter, puzzle->scene, (CaptionText){heading});
}

static bool draw_answers(BookLayout *self, const Book *book)
{
    unsigned first_page = book->title ? 2 : 1, last_puzzle_page = self->page;
    end_page(self);
    for (const Chapter *chapter = book->chapters; chapter < book->chapters + book->chapter_count;
         chapter++) {
        for (size_t i = 0; chapter->has_answers && i < chapter->count; i++) {
            const PageGrid *grid = grid_for_answer(self->task, chapter, &chapter->puzzles[i]);
            if (!has_room_for(self, chapter, grid)) {
                begin_page(self, chapter, grid);
                draw_footer(self, "Answers", true);
            }
            if (self->page == last_puzzle_page + 1 && self->filled == 0) {
                self->device->bookmark(self->device, "Answers");
                if (book->title || book->chapters->title)
                    draw_heading(self, "Answers");
            }
            if (!draw_answer(self, chapter, i, first_page))
                return false;
        }
        first_page += (unsigned)((chapter->count - 1) / slots_in(chapter->style.grid) + 1);
    }
    return true;
}

bool book_draw(Task *task, const Book *book, PageDevice *device)
{
    BookLayout layout = {task, device, book->time_per_maze};
    bool ok = !book->title || draw_title_page(&layout, book);
    for (size_t i = 0; ok && i < book->chapter_count; i++)
        ok = draw_puzzles(&layout, &book->chapters[i], i == 0);
    if (ok && draw_answers(&layout, book))
        end_page(&layout);
    return task_ok(task);
}

bool book_draw_sheet(Task *task, const Chapter *chapter, PageDevice *device)
{
    BookLayout layout = {task, device, NEVER};
    const Puzzle *puzzle = chapter->puzzles;
    bool is_answer = chapter->has_answers && puzzle->scene.path.length;
    const char *heading = is_answer ? "Answer" : "Maze";
    begin_page(&layout, chapter, page_grids);
    if (!is_answer && instruction_for(chapter) != chapter->title)
        draw_footer(&layout, instruction_for(chapter), false);
    if (chapter->title)
        draw_heading(&layout, chapter->title);
    CaptionText caption =
        caption_for(chapter, puzzle, chapter->title && !is_answer ? NULL : heading);
    if (fill_slot(&layout, chapter, is_answer ? puzzle->scene : unsolved(puzzle), caption))
        end_page(&layout);
    return task_ok(task);
}
