/*
 * A book is laid out in one pass, a page at a time: the front matter, each chapter's puzzles, and
 * then all the answers. A chapter's puzzles always begin a page, so an answer can work out the
 * number of its puzzle's page. Answers run on from one chapter to the next while their style allows
 * it. For a cover, the same pass only counts the pages.
 */
#include "draw/page/book.h"

#include "draw/geometry.h"
#include "draw/page/cover.h"
#include "draw/page/front_matter.h"

#include <inttypes.h>
#include <stdio.h>

/* In points: an answer with smaller cells is hard to follow, and gets a larger place if it can. */
#define SMALLEST_ANSWER_CELL 3.6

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

static PageItem unsolved(const Chapter *chapter, const Puzzle *puzzle, const char *heading)
{
    Caption caption = chapter->style.caption;
    PageItem item = {puzzle->scene,
                     {caption == CAPTION_NONE ? NULL : heading, hint_for(puzzle->scene.maze),
                      caption == CAPTION_FULL ? puzzle->details : NULL,
                      caption == CAPTION_FULL ? puzzle->query : NULL},
                     chapter->typeface,
                     puzzle->fixed_walls,
                     .is_to_solve = true,
                     .has_panel = chapter->style.backdrop.picture};
    item.scene.path = (Path){0};
    return item;
}

/* It covers the page, bleed and all, and what does not fit is cut off evenly. */
static void draw_backdrop(const PageFlow *flow, uint64_t number)
{
    const PageStyle *style = &flow->chapter->style;
    if (!style->backdrop.picture || flow->only_counts)
        return;
    flow->device->text_background = &flow->chapter->puzzles->scene.palette.floor;
    Vector page = page_untrimmed(style), own = box_size(style->backdrop.extent);
    Vector middle = {page.x / 2, page.y / 2};
    double scale = fmax(page.x / own.x, page.y / own.y);
    Box box = {vector_step(middle, own, -scale / 2), vector_step(middle, own, scale / 2)};
    Task part;
    task_begin_part(&part, flow->task);
    art_check_resolution(&part, &style->backdrop, box_size(box).x);
    puzzle_warnings_take(flow->warnings, &part, number);
    if (task_end_part(&part, flow->task) && flow->device->pen)
        art_draw(flow->task, &style->backdrop, box, 0, NULL, flow->device->pen);
}

/* Returns the number of its first page. */
static unsigned draw_puzzles(PageFlow *flow, const Chapter *chapter, bool is_first)
{
    const PageStyle *style = &chapter->style;
    if (is_first || style->has_blank_backs || flow->chapter->style.has_blank_backs)
        flow_finish_leaf(flow);
    unsigned first_page = flow->page + 1;
    for (size_t i = 0; i < chapter->count && task_ok(flow->task); i++) {
        if (i % page_grid_slots(style->grid) == 0) {
            if (style->has_blank_backs)
                flow_finish_leaf(flow);
            flow_begin_page(flow, chapter, style->grid);
            draw_backdrop(flow, chapter->first + i);
            flow_draw_footer(flow, instruction_for(chapter), true);
        }
        if (i == 0 && (chapter->title || is_first))
            flow_bookmark(flow, chapter->title ? chapter->title : "Puzzles");
        if (i == 0 && chapter->title)
            flow_draw_heading(flow, chapter->title);
        char heading[48];
        snprintf(heading, sizeof heading, "Maze %" PRIu64, chapter->first + i);
        flow_fill_slot(flow, unsolved(chapter, &chapter->puzzles[i], heading), chapter->first + i);
    }
    return first_page;
}

/* Art would take much of an answer's small place. */
static PageItem answer_to(const Chapter *chapter, const Puzzle *puzzle)
{
    PageItem item = {puzzle->scene, .typeface = chapter->typeface,
                     .fixed_walls = puzzle->fixed_walls};
    MarkStyle *marks = &item.scene.mark_style;
    if (mark_style_has_art(marks)) {
        marks->art[0] = marks->art[1] = (Art){0};
        scene_arrange(&item.scene);
    }
    return item;
}

static bool is_legible(const Chapter *chapter, const Scene *scene, const PageGrid *grid)
{
    Vector room = box_size(flow_slot(page_within_margins(&chapter->style, 1), grid, 0));
    /* A weave's passages are narrower than its cells. */
    double least = SMALLEST_ANSWER_CELL * (scene->maze->grid.crossings ? 1.5 : 1);
    return page_item_scale(scene, (Vector){room.x, room.y - FOOTER}) >= least;
}

/* Unless the user has chosen: six to a page, or nine if the puzzles are six or more themselves. */
static const PageGrid *finest_answer_grid(const PageStyle *style)
{
    if (style->answer_grid)
        return style->answer_grid;
    const PageGrid *grid = page_grids;
    while (page_grid_slots(grid) < (page_grid_slots(style->grid) < 6 ? 6U : 9U))
        grid++;
    return grid;
}

/* The finest grid in which the answer is legible, unless the user has chosen one. */
static const PageGrid *grid_for_answer(const PageFlow *flow, const Chapter *chapter,
                                       const Scene *scene, uint64_t number)
{
    const PageGrid *asked = chapter->style.answer_grid, *grid = finest_answer_grid(&chapter->style);
    while (!asked && grid > page_grids && !is_legible(chapter, scene, grid))
        grid--;
    if (grid > page_grids && !is_legible(chapter, scene, grid) && !flow->only_counts)
        puzzle_warn(
            flow->warnings, number,
            NOTICE("answers_too_small", .parameter = "answers_per_page", .value = grid->name),
            "With answers_per_page=%s, the answer is too small to follow. Lower it, or "
            "leave it out.",
            grid->name);
    return grid;
}

/* An answer may share a page that was begun for a coarser grid, but not for a finer one. */
static bool has_room_for(const PageFlow *flow, const Chapter *chapter, const PageGrid *grid)
{
    const PageStyle *a = &flow->chapter->style, *b = &chapter->style;
    return flow->is_open && flow->filled < page_grid_slots(flow->grid) &&
           (b->answer_grid ? flow->grid == grid : flow->grid <= grid) &&
           vector_near(a->paper, b->paper) && a->margin == b->margin && a->gutter == b->gutter;
}

static void draw_answers(PageFlow *flow, const Book *book, const Chapter *chapter,
                         unsigned first_page, unsigned first_answer_page)
{
    const PageStyle *style = &chapter->style;
    for (size_t i = 0; chapter->has_answers && i < chapter->count && task_ok(flow->task); i++) {
        uint64_t number = chapter->first + i;
        PageItem item = answer_to(chapter, &chapter->puzzles[i]);
        const PageGrid *grid = grid_for_answer(flow, chapter, &item.scene, number);
        if (!has_room_for(flow, chapter, grid)) {
            flow_begin_page(flow, chapter, grid);
            flow_draw_footer(flow, "Answers", true);
        }
        if (flow->page == first_answer_page && flow->filled == 0) {
            flow_bookmark(flow, "Answers");
            if (book->style->title || book->chapters->title)
                flow_draw_heading(flow, "Answers");
        }
        unsigned page = first_page + (unsigned)(i / page_grid_slots(style->grid)) *
                                         (style->has_blank_backs ? 2 : 1);
        char heading[80];
        const char *remark = item.scene.path.length ? "" : ": no path found";
        if (style->caption == CAPTION_NONE)
            snprintf(heading, sizeof heading, "Page %u%s", page, remark);
        else
            snprintf(heading, sizeof heading, "Answer %" PRIu64 " · page %u%s", number, page,
                     remark);
        item.caption.heading = heading;
        flow_fill_slot(flow, item, number);
    }
}

/* The binding hides more of a thicker book's pages. These are Amazon KDP's least margins. */
static void check_inner_margin(const PageFlow *flow, const PageStyle *style)
{
    static const struct {
        unsigned most_pages;
        double inches;
    } least[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {UINT32_MAX, 0.875}};
    size_t row = 0;
    while (flow->page > least[row].most_pages)
        row++;
    if (style->is_for_press && style->margin + style->gutter < 72 * least[row].inches)
        task_warn(
            flow->task, NOTICE("gutter_too_narrow", .parameter = "gutter", .count = flow->page),
            "A book of %u pages needs %g in on the side of the spine. Raise gutter or margin.",
            flow->page, least[row].inches);
}

static void end_last_page(PageFlow *flow)
{
    if (flow->device->is_for_press)
        flow_finish_leaf(flow);
    flow_end_page(flow);
}

static bool draw_interior(PageFlow *flow, const Book *book)
{
    unsigned *first_pages = task_alloc(flow->task, book->chapter_count, sizeof *first_pages);
    if (!first_pages || !front_matter_draw(flow, book))
        return false;
    for (size_t i = 0; i < book->chapter_count && task_ok(flow->task); i++)
        first_pages[i] = draw_puzzles(flow, &book->chapters[i], i == 0);
    if (!task_ok(flow->task))
        return false;
    if (flow->chapter->style.has_blank_backs)
        flow_finish_leaf(flow);
    flow_end_page(flow);
    unsigned first_answer_page = flow->page + 1;
    for (size_t i = 0; i < book->chapter_count; i++)
        draw_answers(flow, book, &book->chapters[i], first_pages[i], first_answer_page);
    end_last_page(flow);
    for (size_t i = 0; i < book->chapter_count && !flow->only_counts; i++)
        check_inner_margin(flow, &book->chapters[i].style);
    return task_ok(flow->task);
}

bool book_draw(Task *task, const Book *book, PageDevice *device)
{
    bool is_cover = book->style->part == PART_COVER;
    PuzzleWarnings warnings = {{.task = task}};
    PageFlow flow = {task, device, book->time_per_maze, is_cover, &warnings};
    device->is_for_press = book->chapters->style.is_for_press;
    if (!draw_interior(&flow, book))
        return false;
    if (is_cover)
        return cover_draw(&(PageFlow){task, device, book->time_per_maze}, book, flow.page);
    puzzle_warnings_report(&warnings);
    return task_ok(task);
}

bool book_draw_sheet(Task *task, const Chapter *chapter, PageDevice *device)
{
    PageFlow flow = {task, device, NEVER};
    const Puzzle *puzzle = chapter->puzzles;
    bool is_answer = chapter->has_answers && puzzle->scene.path.length;
    device->is_for_press = chapter->style.is_for_press;
    flow_begin_page(&flow, chapter, page_grids);
    if (!is_answer && instruction_for(chapter) != chapter->title)
        flow_draw_footer(&flow, instruction_for(chapter), false);
    if (chapter->title)
        flow_draw_heading(&flow, chapter->title);
    PageItem item = unsolved(chapter, puzzle, is_answer ? "Answer" : NULL);
    item.is_to_solve = !is_answer;
    if (is_answer)
        item.scene.path = puzzle->scene.path;
    if (flow_fill_slot(&flow, item, 0))
        end_last_page(&flow);
    return task_ok(task);
}
