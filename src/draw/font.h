/*
 * Text as placed glyphs, through FriBidi and HarfBuzz: in the right order, joined, kerned and with
 * ligatures. Measuring, drawing and embedding all start from those glyphs, so they agree.
 *
 * Each picture or book has a Font of its own, which loads a file only when it has text to set in
 * it.
 */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"
#include "draw/text_width.h"
#include "draw/typeface.h"

enum { MOST_FACES = TYPEFACE_POSTED + MAX_POSTED_FONTS };

/* A font's file, once it is loaded. */
typedef struct {
    Typeface typeface;
    struct hb_font_t *loaded;
    double units_per_em;
} Face;

typedef struct {
    Task *task;
    Typeface chosen; /* may be changed between lines */
    Face faces[MOST_FACES];
    size_t face_count;
    struct hb_buffer_t *shaping;
    Buffer characters, glyphs; /* of the last line */
} Font;

typedef struct {
    const Face *face;
    uint32_t id; /* 0 if no face has its character */
    Vector at;   /* in ems from the left end of the baseline; y grows downwards */
    Text text;   /* the characters that it stands for; empty if another glyph has them */
} Glyph;

typedef struct {
    const Glyph *glyphs; /* from left to right */
    size_t count;
    double width;          /* in ems */
    bool is_right_to_left; /* by its first letter */
} GlyphRun;

static inline Font font_begin(Task *task, Typeface chosen)
{
    return (Font){task, chosen, .characters.task = task, .glyphs.task = task};
}

/* Frees what HarfBuzz holds, which the task would not. */
void font_end(Font *font);

/* One line. The run lasts until the next call, and is empty after a failure. */
GlyphRun font_shape(Font *font, Text text);

/* NULL only if the task has failed. */
const Face *font_chosen_face(Font *font);

TextMeasurer font_measurer(Font *font);

/* Refuses, in the parameter's name, text that would not print as it was written. */
bool font_check_text(Task *task, Typeface typeface, const char *parameter, Text text);
