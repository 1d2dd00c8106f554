/* Text in a PDF: the operators that show it, and the subset of the font that they need. */
#pragma once

#include "draw/font.h"
#include "write/pdf/pdf_file.h"

typedef struct {
    Task *task;
    const Face *face;
    Buffer codes;          /* a record for each code that has been given out */
    Buffer texts;          /* the characters of those records, end to end */
    uint16_t *newest_code; /* for each glyph of the font; 0 if it has none */
} PdfFont;

static inline PdfFont pdf_font_for(Task *task, const Face *face)
{
    return (PdfFont){task, face, {.task = task}, {.task = task}};
}

/* Only TrueType's outlines can be embedded, and not PostScript's. */
bool pdf_font_can_embed(const Face *face);

/*
 * Appends the operators that show glyphs of its face, within a text object whose font has a size of
 * 1. `next` is where the viewer would put the next glyph, and is moved on.
 */
void pdf_font_show(PdfFont *pdf_font, GlyphRun run, Vector *next, Buffer *content);

/* Writes the font, with only the glyphs that were shown. Returns 0 if there were none. */
PdfObject pdf_font_embed(const PdfFont *pdf_font, PdfFile *file);
