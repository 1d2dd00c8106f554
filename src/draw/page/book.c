#include "draw/page/book.h"

#include "draw/font.h"
#include "draw/geometry.h"
#include "draw/page/page_item.h"

#include <inttypes.h>
#include <stdio.h>

#define FOOTER 20.0
#define FOOTER_TEXT 8.0

/* In points: an answer with smaller cells is hard to follow, and gets a larger place if it can. */
#define SMALLEST_ANSWER_CELL 3.6

typedef struct {
    Task *task;
    PageDevice *device;
    Nanos patience;

    unsigned page; /* the last that was begun */
    bool is_open;
    const Chapter *chapter; /* whose style the page has */
    const PageGrid *grid;
    unsigned filled;
    Box area; /* that the grid shares out */
} Compositor;

static void end_page(Compositor *self)
{
    if (self->is_open && task_ok(self->task))
        self->device->end_page(self->device);
    self->is_open = false;
}

static void begin_page(Compositor *self, const Chapter *chapter, const PageGrid *grid)
{
    end_page(self);
    self->device->begin_page(self->device, chapter->style.paper);
    self->area = page_face(&chapter->style, ++self->page);
    self->area.most.y -= FOOTER;
    self->is_open = true;
    self->chapter = chapter;
    self->grid = grid;
    self->filled = 0;
}

/* The number goes at the outer edge, and the note at the spine. */
static void print_footer(const Compositor *self, const char *note, bool numbered)
{
    Box face = page_face(&self->chapter->style, self->page);
    Color color = palette_faint(self->chapter->puzzles->scene.palette);
    double baseline = face.most.y - 0.25 * FOOTER_TEXT;
    bool is_odd = self->page % 2;
    char number[16];
    snprintf(number, sizeof number, "%u", self->page);
    if (numbered)
        self->device->label(self->device, (Label){number,
                                                  {is_odd ? face.most.x : face.least.x, baseline},
                                                  FOOTER_TEXT,
                                                  color,
                                                  is_odd});
    if (note) {
        double size =
            fmin(FOOTER_TEXT, 0.8 * box_size(face).x / fmax(font_text_width(text_of(note)), 1));
        self->device->label(
            self->device,
            (Label){note, {is_odd ? face.least.x : face.most.x, baseline}, size, color, !is_odd});
    }
}

/* A heading takes the top of the page. */
static void print_heading(Compositor *self, const char *title)
{
    Box *area = &self->area;
    Vector room = box_size(*area);
    Label label = {title, {area->least.x + room.x / 2, area->least.y}, fmin(20, room.x / 14)};
    while (page_item_print_text(NULL, label, ' ', room.x) > room.y / 4)
        label.size *= 0.9;
    area->least.y += page_item_print_text(self->device, label, ' ', room.x) + 0.4 * label.size;
}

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

static Wording wording_for(const Chapter *chapter, const Puzzle *puzzle, const char *heading)
{
    Caption caption = chapter->style.caption;
    return (Wording){caption == CAPTION_NONE ? NULL : heading, hint_for(puzzle->scene.maze),
                     caption == CAPTION_FULL ? puzzle->details : NULL,
                     caption == CAPTION_FULL ? puzzle->query : NULL};
}

static bool print_maze(const Compositor *self, const Chapter *chapter, Scene scene, Wording wording,
                       Box slot)
{
    Task part;
    task_renew_deadline(self->task, self->patience);
    task_begin_part(&part, self->task);
    if (task_continue(&part))
        page_item_print(&part, self->device, scene, chapter->fixed_walls, wording, slot);
    return task_end_part(&part, self->task);
}

static bool fill_slot(Compositor *self, const Chapter *chapter, Scene scene, Wording wording)
{
    return print_maze(self, chapter, scene, wording,
                      page_slot(self->area, self->grid, self->filled++));
}

static unsigned slots_in(const PageGrid *grid)
{
    return grid->columns * grid->rows;
}

static const PageGrid *finest_answer_grid(const PageStyle *style)
{
    return style->answer_grid ? style->answer_grid : page_usual_answer_grid(style);
}

static Scene unsolved(const Puzzle *puzzle)
{
    Scene scene = puzzle->scene;
    scene.path = (Path){0};
    return scene;
}

static bool print_title_page(Compositor *self, const Book *book)
{
    const Chapter *last = &book->chapters[book->chapter_count - 1];
    size_t count = 0;
    for (const Chapter *chapter = book->chapters; chapter <= last; chapter++)
        count += chapter->count;
    begin_page(self, book->chapters, page_grids);
    self->device->bookmark(self->device, book->title);
    Box area = self->area;
    Vector room = box_size(area), top = {area.least.x + room.x / 2, area.least.y + 0.12 * room.y};
    Label title = {book->title, top, room.x / 10};
    while (page_item_print_text(NULL, title, ' ', room.x) > 0.28 * room.y)
        title.size *= 0.9;
    top.y += page_item_print_text(self->device, title, ' ', room.x) + 0.02 * room.y;
    char subtitle[40];
    snprintf(subtitle, sizeof subtitle, "%zu %s", count, count == 1 ? "maze" : "mazes");
    page_item_print_text(self->device, (Label){subtitle, top, fmin(room.x, room.y) / 24}, ' ',
                         room.x);

    /* The last puzzle serves as an ornament, if it is coarse enough to print at that size. */
    Scene ornament = unsolved(&last->puzzles[last->count - 1]);
    ornament.mark_style.markers = MARKERS_NONE;
    Box slot = {{area.least.x + 0.15 * room.x, area.least.y + 0.5 * room.y},
                {area.most.x - 0.15 * room.x, area.most.y}};
    return page_item_scale(&ornament, box_size(slot)) < SMALLEST_ANSWER_CELL ||
           print_maze(self, last, ornament, (Wording){0}, slot);
}

static bool print_puzzles(Compositor *self, const Chapter *chapter, bool is_first)
{
    const PageGrid *grid = chapter->style.grid;
    for (size_t i = 0; i < chapter->count; i++) {
        if (i % slots_in(grid) == 0) {
            begin_page(self, chapter, grid);
            print_footer(self, instruction_for(chapter), true);
        }
        if (i == 0 && (chapter->title || is_first))
            self->device->bookmark(self->device, chapter->title ? chapter->title : "Puzzles");
        if (i == 0 && chapter->title)
            print_heading(self, chapter->title);
        char heading[48];
        snprintf(heading, sizeof heading, "Maze %" PRIu64, chapter->first + i);
        if (!fill_slot(self, chapter, unsolved(&chapter->puzzles[i]),
                       wording_for(chapter, &chapter->puzzles[i], heading)))
            return false;
    }
    return true;
}

static bool is_legible(const Chapter *chapter, const Puzzle *puzzle, const PageGrid *grid)
{
    Vector room = box_size(page_slot(page_face(&chapter->style, 1), grid, 0));
    /* A weave's passages are narrower than its cells. */
    double least = SMALLEST_ANSWER_CELL * (puzzle->scene.maze->grid.crossings ? 1.5 : 1);
    return page_item_scale(&puzzle->scene, (Vector){room.x, room.y - FOOTER}) >= least;
}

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
static bool has_room_for(const Compositor *self, const Chapter *chapter, const PageGrid *grid)
{
    const PageStyle *a = &self->chapter->style, *b = &chapter->style;
    return self->is_open && self->filled < slots_in(self->grid) &&
           (b->answer_grid ? self->grid == grid : self->grid <= grid) &&
           vector_near(a->paper, b->paper) && a->margin == b->margin && a->gutter == b->gutter;
}

static bool print_answer(Compositor *self, const Chapter *chapter, size_t index,
                         unsigned first_page)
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
    return fill_slot(self, chapter, puzzle->scene, (Wording){heading});
}

static bool print_answers(Compositor *self, const Book *book)
{
    unsigned first_page = book->title ? 2 : 1, last_puzzle_page = self->page;
    end_page(self);
    for (const Chapter *chapter = book->chapters; chapter < book->chapters + book->chapter_count;
         chapter++) {
        for (size_t i = 0; chapter->has_answers && i < chapter->count; i++) {
            const PageGrid *grid = grid_for_answer(self->task, chapter, &chapter->puzzles[i]);
            if (!has_room_for(self, chapter, grid)) {
                begin_page(self, chapter, grid);
                print_footer(self, "Answers", true);
            }
            if (self->page == last_puzzle_page + 1 && self->filled == 0) {
                self->device->bookmark(self->device, "Answers");
                if (book->title || book->chapters->title)
                    print_heading(self, "Answers");
            }
            if (!print_answer(self, chapter, i, first_page))
                return false;
        }
        first_page += (unsigned)((chapter->count - 1) / slots_in(chapter->style.grid) + 1);
    }
    return true;
}

bool book_print(Task *task, const Book *book, PageDevice *device)
{
    Compositor compositor = {task, device, book->patience};
    bool ok = !book->title || print_title_page(&compositor, book);
    for (size_t i = 0; ok && i < book->chapter_count; i++)
        ok = print_puzzles(&compositor, &book->chapters[i], i == 0);
    if (ok && print_answers(&compositor, book))
        end_page(&compositor);
    return task_ok(task);
}

bool book_print_sheet(Task *task, const Chapter *chapter, PageDevice *device)
{
    Compositor compositor = {task, device, NEVER};
    const Puzzle *puzzle = chapter->puzzles;
    bool is_answer = chapter->has_answers && puzzle->scene.path.length;
    const char *heading = is_answer ? "Answer" : "Maze";
    begin_page(&compositor, chapter, page_grids);
    if (!is_answer && instruction_for(chapter) != chapter->title)
        print_footer(&compositor, instruction_for(chapter), false);
    if (chapter->title)
        print_heading(&compositor, chapter->title);
    Wording wording = wording_for(chapter, puzzle, chapter->title && !is_answer ? NULL : heading);
    if (fill_slot(&compositor, chapter, is_answer ? puzzle->scene : unsolved(puzzle), wording))
        end_page(&compositor);
    return task_ok(task);
}
