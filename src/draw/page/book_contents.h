/* What a book holds, before it is laid out. */
#pragma once

#include "draw/page_style.h"
#include "draw/scene.h"
#include "draw/typeface.h"

typedef struct {
    Scene scene;                 /* arranged, and with the path of its answer */
    bool fixed_walls;            /* the user chose their width */
    const char *details, *query; /* for a full caption; the query may be NULL */
} Puzzle;

typedef struct {
    const char *title; /* may be NULL */
    PageStyle style;
    Typeface typeface;
    bool has_answers;
    uint64_t first; /* the number of its first puzzle */
    const Puzzle *puzzles;
    size_t count;
} Chapter;

/* Its front matter and its cover have the style and the typeface of its first chapter. */
typedef struct {
    const BookStyle *style;
    const Chapter *chapters;
    size_t chapter_count;
    Nanos time_per_maze; /* the time for drawing each maze; NEVER for no limit */
} Book;
