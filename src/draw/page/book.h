/* The layout of pages: a single sheet, or a book of front matter, puzzles and answers. */
#pragma once

#include "draw/page/book_contents.h"
#include "draw/page/page_device.h"

/* Its interior, or its cover. */
bool book_draw(Task *task, const Book *book, PageDevice *device);

/* The chapter's one puzzle, with its answer drawn in if it has answers. */
bool book_draw_sheet(Task *task, const Chapter *chapter, PageDevice *device);
