#pragma once

#include "draw/canvas.h"
#include "write/writer.h"

struct TextStyle {
    const char *name;
    void (*write)(const Report *report, const Look *look, const Canvas *canvas, Buffer *out);
    bool takes_chars, needs_cells;
    const char *summary;
};

/* Ends with a row that has no name; the first is the default. */
extern const TextStyle text_styles[];

void text_write_hash(const Report *report, const Look *look, const Canvas *canvas, Buffer *out);
void text_write_squares(const Report *report, const Look *look, const Canvas *canvas, Buffer *out);
void text_write_lines(const Report *report, const Look *look, const Canvas *canvas, Buffer *out);
void text_write_box(const Report *report, const Look *look, const Canvas *canvas, Buffer *out);
void text_write_table(const Report *report, const Look *look, const Canvas *canvas, Buffer *out);
