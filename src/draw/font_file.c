/*
 * HarfBuzz checks a font's tables itself, and limits the work of shaping. But before version 7 it
 * does not limit the work of drawing a TrueType glyph that is made of others, each of which may be
 * too. Forty of those that each use the next twice would never end, so they are counted here.
 */
#include "draw/font_file.h"

#include "image/codecs/bytes.h"

#include <hb.h>

/* Real glyphs have a handful of parts, two or three deep. */
enum { MOST_PARTS = 256, DEEPEST_PART = 8 };

/* The flags of a part; see "glyf" in the OpenType specification. */
enum {
    WIDE_OFFSETS = 1,
    ONE_SCALE = 8,
    MORE_PARTS = 32,
    TWO_SCALES = 64,
    FOUR_SCALES = 128,
    FIRST_RESERVED_FLAG = 0x2000
};

enum { GLYPH_HEADER = 10, LOCATION_FORMAT = 50 };

typedef struct {
    Text glyphs, locations;
    bool has_long_locations;
} Outlines;

/* 0 beyond the end. */
static uint32_t word_at(Text table, size_t offset)
{
    return bytes_number(table, offset, 2, true);
}

static size_t location_of(const Outlines *outlines, size_t glyph)
{
    return outlines->has_long_locations ? bytes_number(outlines->locations, 4 * glyph, 4, true)
                                        : 2 * (size_t)word_at(outlines->locations, 2 * glyph);
}

/* False once there are too many, or at a form that cannot be counted. */
/* NOLINTNEXTLINE(misc-no-recursion): it stops at DEEPEST_PART. */
static bool count_parts(const Outlines *outlines, size_t glyph, unsigned depth, unsigned *parts)
{
    size_t at = location_of(outlines, glyph), end = location_of(outlines, glyph + 1);
    /* A negative number of contours marks a glyph that has parts. Only -1 is in the standard. */
    if (at >= MIN(end, outlines->glyphs.size) || word_at(outlines->glyphs, at) < 0x8000)
        return true;
    if (word_at(outlines->glyphs, at) != 0xFFFF)
        return false;
    at += GLYPH_HEADER;
    for (uint32_t flags = MORE_PARTS; flags & MORE_PARTS && at < end;) {
        flags = word_at(outlines->glyphs, at);
        if (++*parts > MOST_PARTS || depth == DEEPEST_PART || flags >= FIRST_RESERVED_FLAG ||
            !count_parts(outlines, word_at(outlines->glyphs, at + 2), depth + 1, parts))
            return false;
        at += flags & WIDE_OFFSETS ? 8 : 6;
        at += flags & ONE_SCALE ? 2U : flags & TWO_SCALES ? 4U : flags & FOUR_SCALES ? 8U : 0U;
    }
    return true;
}

/* The bytes are the file's own, so they outlast the reference to them. */
static Text table_of(hb_face_t *face, const char *name)
{
    unsigned size = 0;
    hb_blob_t *blob = hb_face_reference_table(face, hb_tag_from_string(name, -1));
    const char *bytes = hb_blob_get_data(blob, &size);
    hb_blob_destroy(blob);
    return (Text){bytes, size};
}

bool font_file_check(Task *task, Text file)
{
    hb_blob_t *blob =
        hb_blob_create(file.data, (unsigned)file.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    unsigned count = hb_face_get_glyph_count(face), glyph = 0;
    Outlines outlines = {table_of(face, "glyf"), table_of(face, "loca"),
                         word_at(table_of(face, "head"), LOCATION_FORMAT)};
    bool has_outlines = (outlines.glyphs.size && outlines.locations.size) ||
                        table_of(face, "CFF ").size || table_of(face, "CFF2").size;
    bool has_characters = table_of(face, "cmap").size;
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    while (glyph < count && count_parts(&outlines, glyph, 0, &(unsigned){0}))
        glyph++;
    if (glyph < count)
        return task_fail(
            task, ERROR_MALFORMED_BODY,
            "The font is damaged: glyph %u is made of others in a way that cannot be drawn.",
            glyph);
    return (count && has_outlines && has_characters) ||
           task_fail(
               task, ERROR_MALFORMED_BODY,
               "It is not a whole TrueType or OpenType font with outlines. WOFF is not read.");
}
