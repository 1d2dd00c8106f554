#include "draw/font.h"

#include "base/embedded.h"
#include "draw/geometry.h"

#include <hb.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

/* An estimate of what HarfBuzz allocates for itself, to shape with the font and to subset it. */
#define HARFBUZZ_BYTES ((size_t)256 << 10)

static bool fail_to_shape(Task *task)
{
    return task_fail(task, ERROR_OUT_OF_MEMORY, "The text could not be set.");
}

/* Short of memory, HarfBuzz gives empty objects rather than NULL; such a face has no glyphs. */
static bool load(Font *font)
{
    if (font->loaded || !task_charge(font->task, HARFBUZZ_BYTES))
        return task_ok(font->task);
    Text file = embedded_file(font_files, TEXT("font.ttf"));
    hb_blob_t *blob =
        hb_blob_create(file.data, (unsigned)file.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    font->loaded = hb_font_create(face);
    font->shaping = hb_buffer_create();
    font->units_per_em = hb_face_get_upem(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return hb_face_get_glyph_count(hb_font_get_face(font->loaded)) || fail_to_shape(font->task);
}

void font_end(Font *font)
{
    hb_buffer_destroy(font->shaping);
    hb_font_destroy(font->loaded);
    buffer_free(&font->glyphs);
}

/* Leaves the glyphs in `font->shaping`. */
static bool shape(Font *font, Text text)
{
    if (!load(font))
        return false;
    hb_buffer_t *buffer = font->shaping;
    hb_buffer_clear_contents(buffer);
    /* So that an accent that has a glyph of its own has its own character too. */
    hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
    hb_buffer_add_utf8(buffer, text.data, (int)text.size, 0, (int)text.size);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    /* Left unset, the language would come from the locale, and the shaper from the environment. */
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer);
    return (hb_shape_full(font->loaded, buffer, NULL, 0, (const char *const[]){"ot", NULL}) &&
            hb_buffer_allocation_successful(buffer)) ||
           fail_to_shape(font->task);
}

GlyphRun font_shape(Font *font, Text text)
{
    if (!text.size || !shape(font, text))
        return (GlyphRun){0};
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(font->shaping, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(font->shaping, NULL);
    if (!buffer_reserve(&font->glyphs, count * sizeof(Glyph)))
        return (GlyphRun){0};
    Glyph *glyphs = BUFFER_ITEMS(&font->glyphs, Glyph);
    double x = 0, em = font->units_per_em;
    for (unsigned i = 0; i < count; i++) {
        /* A cluster is the offset of the first byte that went into a glyph. */
        size_t first = infos[i].cluster, end = i + 1 < count ? infos[i + 1].cluster : text.size;
        glyphs[i] = (Glyph){infos[i].codepoint,
                            {(x + positions[i].x_offset) / em, -positions[i].y_offset / em},
                            {text.data + first, end - first}};
        x += positions[i].x_advance;
    }
    return (GlyphRun){glyphs, count, x / em};
}

static double shaped_width(void *font, Text text)
{
    return font_shape(font, text).width;
}

TextMeasurer font_measurer(Font *font)
{
    return (TextMeasurer){shaped_width, font};
}

/* One glyph on its way to a pen. */
typedef struct {
    Pen *pen;
    Vector origin;
    double scale;
    bool joined; /* false at the start of each contour */
} Outline;

/* In a font, y grows upwards. */
static Vector outline_point(const Outline *outline, float x, float y)
{
    return vector_step(outline->origin, (Vector){x, -y}, outline->scale);
}

static void move_to(hb_draw_funcs_t *funcs UNUSED, void *data, hb_draw_state_t *state UNUSED,
                    float x UNUSED, float y UNUSED, void *user_data UNUSED)
{
    ((Outline *)data)->joined = false;
}

static void line_to(hb_draw_funcs_t *funcs UNUSED, void *data, hb_draw_state_t *state, float x,
                    float y, void *user_data UNUSED)
{
    Outline *outline = data;
    Stroke line = {outline_point(outline, state->current_x, state->current_y),
                   outline_point(outline, x, y)};
    outline->pen->stroke(outline->pen, line, outline->joined);
    outline->joined = true;
}

static void curve_to(hb_draw_funcs_t *funcs UNUSED, void *data, hb_draw_state_t *state,
                     float control_x, float control_y, float x, float y, void *user_data UNUSED)
{
    Outline *outline = data;
    Curve curve = {outline_point(outline, state->current_x, state->current_y),
                   outline_point(outline, control_x, control_y), outline_point(outline, x, y)};
    outline->pen->curve(outline->pen, curve, outline->joined);
    outline->joined = true;
}

void font_draw_outlines(Font *font, Label label, Pen *pen)
{
    GlyphRun run = font_shape(font, text_of(label.text));
    if (!run.count)
        return;
    /* TrueType has no cubic curves. */
    hb_draw_funcs_t *funcs = hb_draw_funcs_create();
    if (hb_draw_funcs_is_immutable(funcs))
        fail_to_shape(font->task);
    hb_draw_funcs_set_move_to_func(funcs, move_to, NULL, NULL);
    hb_draw_funcs_set_line_to_func(funcs, line_to, NULL, NULL);
    hb_draw_funcs_set_quadratic_to_func(funcs, curve_to, NULL, NULL);
    Vector start = label_start(label, run.width);
    pen_begin(pen, (Ink){.color = label.color, .fill = true, .kind = "label", .has_holes = true});
    for (const Glyph *glyph = run.glyphs; glyph < run.glyphs + run.count; glyph++) {
        Outline outline = {pen, vector_step(start, glyph->at, label.size),
                           label.size / font->units_per_em};
        hb_font_draw_glyph(font->loaded, glyph->id, funcs, &outline);
    }
    pen->end(pen);
    hb_draw_funcs_destroy(funcs);
}

/* Hebrew, Arabic and their neighbours in Unicode, which font_shape would set backwards. */
static bool is_right_to_left(uint32_t character)
{
    return (character >= 0x590 && character < 0x900) ||
           (character >= 0xFB1D && character < 0xFE00) ||
           (character >= 0xFE70 && character < 0xFEFF);
}

static bool check_character(Font *font, const char *parameter, Text *rest)
{
    Text spelling = *rest;
    uint32_t character = text_next_char(rest);
    spelling.size -= rest->size;
    hb_codepoint_t glyph = 0;
    if (hb_font_get_nominal_glyph(font->loaded, character, &glyph) && !is_right_to_left(character))
        return true;
    return task_fail_with(
        font->task,
        FACTS(ERROR_INVALID_PARAMETER, .parameter = parameter, .reason = "character_unprintable",
              .value = text_excerpt(spelling).text),
        "%s has the character \"%s\" (U+%04X), which %s.", parameter, text_excerpt(spelling).text,
        character,
        is_right_to_left(character) ? "is written from right to left, and cannot be set"
                                    : "the built-in font lacks");
}

bool font_check_text(Task *task, const char *parameter, Text text)
{
    if (!text.size)
        return true;
    /* In a part, so that the charge for the font ends with the check. */
    Task part;
    task_begin_part(&part, task);
    Font font = font_begin(&part);
    bool ok = load(&font);
    while (ok && text.size)
        ok = check_character(&font, parameter, &text);
    font_end(&font);
    return task_end_part(&part, task);
}
