/*
 * Pages, one after another. The area within a page's margins is cut into a grid of slots, which are
 * filled in reading order. Lengths are in points.
 *
 * A device may leave pages out. Those are laid out all the same, since later ones depend on them.
 */
#pragma once

#include "draw/page/book_contents.h"
#include "draw/page/page_item.h"
#include "draw/puzzle_warnings.h"

/* What the foot of a page takes from its area. */
#define FOOTER 20.0

typedef struct {
    Task *task;
    PageDevice *device;
    Nanos time_per_maze;
    bool only_counts;         /* no page reaches the device, and no maze is placed */
    PuzzleWarnings *warnings; /* NULL for a single sheet, whose warnings need no number */

    unsigned page; /* the last that was begun */
    bool is_open;
    const Chapter *chapter; /* whose style the page has */
    const PageGrid *grid;
    unsigned filled; /* slots of the grid */
    Box area; /* that the grid divides: within the margins, less the footer and any heading */
} PageFlow;

/* Ends any page that is open. */
void flow_begin_page(PageFlow *flow, const Chapter *chapter, const PageGrid *grid);
void flow_end_page(PageFlow *flow);

/* Adds a blank page if the next would be a left-hand one. */
void flow_finish_leaf(PageFlow *flow);

void flow_bookmark(const PageFlow *flow, const char *title);

/* A heading takes the top of the page's area. */
void flow_draw_heading(PageFlow *flow, const char *text);

/* The number goes at the outer edge, and the note, which may be NULL, at the spine. */
void flow_draw_footer(const PageFlow *flow, const char *note, bool numbered);

/* One of the places that a grid makes of an area. */
Box flow_slot(Box area, const PageGrid *grid, unsigned index);

/* Draws in the next slot. Any warning is about the puzzle of that number. */
bool flow_fill_slot(PageFlow *flow, PageItem item, uint64_t number);

/* A puzzle as a decoration, in a place of its own. It gives no warnings. */
bool flow_draw_ornament(const PageFlow *flow, PageItem item, Box place);

/* The best-looking puzzle whose cells would be clear in such a place, unsolved. False if none
 * would. */
bool flow_choose_ornament(const Book *book, Box place, PageItem *item);
