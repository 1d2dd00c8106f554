/*
 * A line is cut into runs, in each of which the direction, the script and the face are the same.
 * FriBidi puts the runs in order, and HarfBuzz shapes each.
 */
#include "draw/font.h"

#include "base/embedded.h"

#include <fribidi.h>
#include <hb.h>

/* An estimate of what HarfBuzz allocates for itself, to shape with a font and to subset it. */
#define HARFBUZZ_BYTES ((size_t)256 << 10)

/* It may copy a posted file, to mend it and again to subset it. */
#define COPIES_OF_POSTED 2

static bool fail_to_shape(Task *task)
{
    return task_fail(task, ERROR_OUT_OF_MEMORY, "The text could not be set.");
}

static Text file_of(Typeface typeface)
{
    static const char *const names[] = {[TYPEFACE_PLAIN] = "plain.ttf",
                                        [TYPEFACE_CHILD] = "child.ttf",
                                        [TYPEFACE_EMOJI] = "emoji.ttf"};
    return typeface.kind == TYPEFACE_POSTED
               ? typeface.file
               : embedded_file(font_files, text_of(names[typeface.kind]));
}

/* Short of memory, HarfBuzz gives empty objects rather than NULL; such a face has no glyphs. */
static const Face *face_for(Font *font, Typeface typeface)
{
    for (const Face *face = font->faces; face < font->faces + font->face_count; face++)
        if (face->typeface.kind == typeface.kind && face->typeface.file.data == typeface.file.data)
            return face;
    if (!task_charge(font->task, HARFBUZZ_BYTES + COPIES_OF_POSTED * typeface.file.size))
        return NULL;
    Text file = file_of(typeface);
    hb_blob_t *blob =
        hb_blob_create(file.data, (unsigned)file.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, 0);
    Face *face = &font->faces[font->face_count++];
    *face = (Face){typeface, hb_font_create(tables), hb_face_get_upem(tables)};
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return hb_face_get_glyph_count(hb_font_get_face(face->loaded)) || fail_to_shape(font->task)
               ? face
               : NULL;
}

const Face *font_chosen_face(Font *font)
{
    return face_for(font, font->chosen);
}

void font_end(Font *font)
{
    hb_buffer_destroy(font->shaping);
    for (size_t i = 0; i < font->face_count; i++)
        hb_font_destroy(font->faces[i].loaded);
    buffer_free(&font->characters);
    buffer_free(&font->glyphs);
}

/* A line, with an entry in each array for each of its characters. */
typedef struct {
    Text text;
    FriBidiStrIndex count;
    FriBidiChar *codes;
    FriBidiCharType *types;
    FriBidiBracketType *brackets;
    FriBidiStrIndex *order; /* from left to right */
    uint32_t *offsets;      /* in the text; one more has its size */
    uint32_t *run_starts;   /* the first character of the run that each is in */
    FriBidiLevel *levels;   /* odd for right to left */
} Line;

static bool line_of(Font *font, Text text, Line *line)
{
    enum { ARRAYS = 7 };
    size_t room = text.size + 1;
    uint32_t *words = (uint32_t *)(void *)buffer_reserve(&font->characters, ARRAYS * room * 4);
    if (!words)
        return false;
    *line = (Line){text,
                   0,
                   words,
                   words + room,
                   words + 2 * room,
                   (FriBidiStrIndex *)(words + 3 * room),
                   words + 4 * room,
                   words + 5 * room,
                   (FriBidiLevel *)(words + 6 * room)};
    for (Text rest = text; rest.size; line->count++) {
        line->order[line->count] = line->count;
        line->offsets[line->count] = (uint32_t)(rest.data - text.data);
        line->codes[line->count] = text_next_char(&rest);
    }
    line->offsets[line->count] = (uint32_t)text.size;
    return true;
}

static bool put_in_order(Line *line, bool *is_right_to_left)
{
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(line->codes, line->count, line->types);
    fribidi_get_bracket_types(line->codes, line->count, line->types, line->brackets);
    bool ok = fribidi_get_par_embedding_levels_ex(line->types, line->brackets, line->count,
                                                  &direction, line->levels) &&
              fribidi_reorder_line(0, line->types, line->count, 0, direction, line->levels, NULL,
                                   line->order);
    *is_right_to_left = FRIBIDI_IS_RTL(direction);
    return ok;
}

static const Face *face_with(Font *font, uint32_t character)
{
    hb_codepoint_t glyph = 0;
    const Face *chosen = font_chosen_face(font);
    return !chosen || hb_font_get_nominal_glyph(chosen->loaded, character, &glyph)
               ? chosen
               : face_for(font, (Typeface){TYPEFACE_PLAIN});
}

/* An accent stays with its letter, and punctuation takes the script round it. */
static void find_runs(Font *font, const Line *line)
{
    const Face *face = NULL;
    hb_script_t script = HB_SCRIPT_COMMON;
    for (uint32_t i = 0, start = 0; i < (uint32_t)line->count; i++) {
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), line->codes[i]);
        const Face *own_face =
            own == HB_SCRIPT_INHERITED && face ? face : face_with(font, line->codes[i]);
        own = own == HB_SCRIPT_INHERITED || own == HB_SCRIPT_COMMON ? script : own;
        if (own_face != face || line->levels[i] != line->levels[start] ||
            (own != script && script != HB_SCRIPT_COMMON))
            start = i;
        face = own_face;
        script = own;
        line->run_starts[i] = start;
    }
}

/* Appends the glyphs of the characters from `start` up to `end`, and moves `x` on past them. */
static bool shape_run(Font *font, const Line *line, uint32_t start, uint32_t end, double *x)
{
    const Face *face = face_with(font, line->codes[start]);
    bool backwards = FRIBIDI_LEVEL_IS_RTL(line->levels[start]);
    hb_buffer_t *buffer = font->shaping;
    if (!face)
        return false;
    hb_buffer_clear_contents(buffer);
    /* So that an accent that has a glyph of its own has its own character too. */
    hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
    hb_buffer_add_utf32(buffer, line->codes, line->count, start, (int)(end - start));
    hb_buffer_set_direction(buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    /* Left unset, the language would come from the locale, and the shaper from the environment. */
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer);
    if (!hb_shape_full(face->loaded, buffer, NULL, 0, (const char *const[]){"ot", NULL}) ||
        !hb_buffer_allocation_successful(buffer))
        return face->typeface.kind == TYPEFACE_POSTED
                   ? task_fail_for(font->task, ERROR_MALFORMED_BODY, "font",
                                   "The font's own rules cannot set this text. Try another font.")
                   : fail_to_shape(font->task);
    unsigned count = 0, known = hb_face_get_glyph_count(hb_font_get_face(face->loaded));
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        /* A cluster is the first character that went into a glyph. */
        unsigned later = backwards ? i - 1 : i + 1;
        uint32_t first = line->offsets[infos[i].cluster];
        uint32_t beyond = line->offsets[later < count ? infos[later].cluster : end];
        Glyph glyph = {face,
                       infos[i].codepoint < known ? infos[i].codepoint : 0,
                       {*x + positions[i].x_offset / face->units_per_em,
                        -(double)positions[i].y_offset / face->units_per_em},
                       {line->text.data + first, MAX(beyond, first) - first}};
        buffer_append(&font->glyphs, &glyph, sizeof glyph);
        *x += positions[i].x_advance / face->units_per_em;
    }
    return task_ok(font->task);
}

GlyphRun font_shape(Font *font, Text text)
{
    GlyphRun run = {0};
    Line line;
    if (!text.size || !task_continue(font->task) || !line_of(font, text, &line) ||
        (!put_in_order(&line, &run.is_right_to_left) && !fail_to_shape(font->task)))
        return run;
    if (!font->shaping)
        font->shaping = hb_buffer_create();
    font->glyphs.size = 0;
    find_runs(font, &line);
    for (uint32_t done = 0; done < (uint32_t)line.count;) {
        uint32_t start = line.run_starts[line.order[done]], end = start + 1;
        while (end < (uint32_t)line.count && line.run_starts[end] == start)
            end++;
        if (!shape_run(font, &line, start, end, &run.width))
            return (GlyphRun){0};
        done += end - start;
    }
    run.glyphs = BUFFER_ITEMS(&font->glyphs, Glyph);
    run.count = BUFFER_COUNT(&font->glyphs, Glyph);
    return run;
}

static double shaped_width(void *font, Text text)
{
    return font_shape(font, text).width;
}

TextMeasurer font_measurer(Font *font)
{
    return (TextMeasurer){shaped_width, font};
}

static bool check_line(Font *font, const char *parameter, Text line)
{
    GlyphRun run = font_shape(font, line);
    for (size_t i = 0; i < run.count; i++) {
        Text spelling = run.glyphs[i].text, rest = spelling;
        if (run.glyphs[i].id || !spelling.size)
            continue;
        uint32_t character = text_next_char(&rest);
        spelling.size -= rest.size;
        return task_fail_with(
            font->task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = parameter,
                  .reason = "character_unprintable", .value = text_excerpt(spelling).text),
            "%s has the character \"%s\" (U+%04X), which the font lacks.%s", parameter,
            text_excerpt(spelling).text, character,
            font->chosen.kind < TYPEFACE_EMOJI ? " A book's plan may bring a font of its own."
                                               : "");
    }
    return task_ok(font->task);
}

bool font_check_text(Task *task, Typeface typeface, const char *parameter, Text text)
{
    if (!text.size)
        return true;
    /* In a part, so that the charge for the font ends with the check. */
    Task part;
    task_begin_part(&part, task);
    Font font = font_begin(&part, typeface);
    for (bool ok = true; ok && text.size;)
        ok = check_line(&font, parameter, text_split(&text, '\n'));
    font_end(&font);
    return task_end_part(&part, task);
}
