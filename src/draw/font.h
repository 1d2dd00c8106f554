/*
 * The built-in TrueType font, through HarfBuzz. Shaping turns text into placed glyphs, with kerning
 * and ligatures. Measuring, drawing and embedding all start from those glyphs, so they agree.
 *
 * Each picture or book has a Font of its own, which is loaded only if it has text.
 */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"
#include "draw/text_width.h"

typedef struct {
    Task *task;
    struct hb_font_t *loaded; /* NULL until text has been shaped */
    struct hb_buffer_t *shaping;
    double units_per_em;
    Buffer glyphs;
} Font;

typedef struct {
    uint32_t id;
    Vector at; /* in ems from the start of the baseline; y grows downwards */
    Text text; /* the characters that it stands for; empty if another glyph has them */
} Glyph;

typedef struct {
    const Glyph *glyphs;
    size_t count;
    double width; /* in ems */
} GlyphRun;

static inline Font font_begin(Task *task)
{
    return (Font){task, .glyphs.task = task};
}

/* Frees what HarfBuzz holds, which the task would not. */
void font_end(Font *font);

/* One line, from left to right. The run lasts until the next call, and is empty after a failure. */
GlyphRun font_shape(Font *font, Text text);

TextMeasurer font_measurer(Font *font);

/* Draws a label as filled outlines, for a pen that cannot set text itself. */
void font_draw_outlines(Font *font, Label label, Pen *pen);

/* Refuses, in the parameter's name, text that the font would not print as it was written. */
bool font_check_text(Task *task, const char *parameter, Text text);
