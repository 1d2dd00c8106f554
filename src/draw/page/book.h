/* The layout of pages: a single sheet, or a book of a title page, puzzles and answers. */
#pragma once

#include "draw/page/page_device.h"
#include "draw/page_style.h"
#include "draw/scene.h"

typedef struct {
    Scene scene;                 /* arranged, and with the path of its answer */
    const char *details, *query; /* for a full caption; the query may be NULL */
} Puzzle;

typedef struct {
    const char *title; /* may be NULL */
    PageStyle style;
    bool fixed_walls; /* the user chose their width */
    bool has_answers;
    uint64_t first; /* the number of its first puzzle */
    const Puzzle *puzzles;
    size_t count;
} Chapter;

typedef struct {
    const char *title; /* may be NULL; with one, there is a title page */
    const Chapter *chapters;
    size_t chapter_count;
    Nanos time_per_maze; /* the time for drawing each maze; NEVER for no limit */
} Book;

bool book_draw(Task *task, const Book *book, PageDevice *device);

/* The chapter's one puzzle, with its answer drawn in if it has answers. */
bool book_draw_sheet(Task *task, const Chapter *chapter, PageDevice *device);
