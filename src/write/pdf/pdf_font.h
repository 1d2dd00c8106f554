/* Text in a PDF: the operators that show it, and the subset of the font that they need. */
#pragma once

#include "draw/font.h"
#include "write/pdf/pdf_file.h"

typedef struct {
    Font *font;
    Buffer codes;          /* a record for each code that has been given out */
    Buffer texts;          /* the characters of those records, end to end */
    uint16_t *newest_code; /* for each glyph of the font; 0 if it has none */
} PdfFont;

static inline PdfFont pdf_font_for(Font *font)
{
    return (PdfFont){font, {.task = font->task}, {.task = font->task}};
}

/* Appends the operators that show the run, within a text object whose font has a size of 1. */
void pdf_font_show(PdfFont *pdf_font, GlyphRun run, Buffer *content);

/* Writes the font, with only the glyphs that were shown. Returns 0 if there were none. */
PdfObject pdf_font_embed(const PdfFont *pdf_font, PdfFile *file);
