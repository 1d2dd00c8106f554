/* The formats that a maze can be written in. */
#pragma once

#include "write/report.h"

/* A kind of file. */
typedef struct FileFormat {
    const char *name, *media_type;
    const char *extensions; /* without their dots, parted by spaces */
    bool binary;
    /* For an archive: appends a file. Else NULL. */
    bool (*put_file)(Buffer *out, const char *name, Text content);
    const struct FileFormat
        *preview; /* what the `preview` parameter gives; NULL if it has no pages */
} FileFormat;

/* Which parts of a Presentation a writer looks at. */
enum {
    WRITER_IS_DOCUMENT = 1,
    WRITER_IS_TEXT = 2,
    WRITER_IS_PICTURE = 4,
    WRITER_HAS_PAGES = 8,
    WRITER_IS_MAP = 16,
    WRITER_IS_BITMAP = 32,
    WRITER_IS_SCALABLE = 64, /* a picture that may have a real size, and outlines */
    WRITER_IS_SOLID = 128,   /* always has a real size, and is made from outlines */
    WRITER_HAS_HEIGHT = 256,
    WRITER_IS_SCENE = 512 /* a solid with colours */
};

typedef struct {
    FileFormat format;
    /* Appends the whole file. Returns false only if the task has failed. */
    bool (*write)(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
    unsigned traits;
    unsigned needs;     /* abilities of the grid */
    uint32_t max_cells; /* 0 for no limit of its own */
    const char *summary;
    /* Draws the route on the posted picture; NULL if the format cannot show that. */
    bool (*write_overlay)(Task *task, const Report *report, const Presentation *presentation,
                          Buffer *out);
    /* For a picture: refuses, in the parameter's name, a title or a label that it cannot show. */
    bool (*check_text)(Task *task, Typeface typeface, const char *parameter, Text text);
} Writer;

/* A file of many mazes. Either `writer` appends each in turn, or `write_book` takes them all. */
typedef struct {
    FileFormat format;
    const Writer *writer;
    bool (*write_book)(Task *task, const Collection *collection, Buffer *out);
    bool (*put_end)(Buffer *out); /* after the last maze; may be NULL */
    /* Changes the Report's number in the bytes of one maze. NULL if they do not hold it. */
    void (*renumber)(char *bytes, size_t size, uint64_t number);
} BatchWriter;

/* Each ends with a row that has no name; the first is the default. */
extern const Writer writers[];
extern const BatchWriter batch_writers[];
