/*
 * The font is a composite one (ISO 32000-1, 9.7), whose strings are made of two-byte codes. Codes
 * are given out from 1, as text is shown. At the end, HarfBuzz cuts the font down to the glyphs
 * that were used, and three tables say what each code means: its glyph in that subset, its width,
 * and its characters, by which text is searched and copied.
 *
 * A code stands for a glyph together with its characters. The glyph alone would not do: the one for
 * "fi" is also that of U+FB01, and each should be copied as it was written.
 */
#include "write/pdf/pdf_font.h"

#include "base/random.h"

#include <hb-ot.h>
#include <hb-subset.h>
#include <math.h>

/* A PDF measures glyphs in these parts of an em. */
#define GLYPH_UNITS 1000

typedef struct {
    uint32_t glyph;
    uint16_t older;         /* the code that the same glyph had before; 0 if none */
    double width;           /* in ems, before kerning */
    size_t text, text_size; /* in `texts` */
} Code;

static size_t code_count(const PdfFont *self)
{
    return BUFFER_COUNT(&self->codes, Code);
}

static const Code *code_at(const PdfFont *self, size_t code)
{
    return &BUFFER_ITEMS(&self->codes, Code)[code - 1];
}

static Text characters_of(const PdfFont *self, size_t code)
{
    return (Text){buffer_text(&self->texts).data + code_at(self, code)->text,
                  code_at(self, code)->text_size};
}

/* Returns 0 if the task has failed. */
static uint16_t code_for(PdfFont *self, Glyph glyph)
{
    const Face *font = self->face;
    if (!self->newest_code)
        self->newest_code = task_zalloc(
            self->task, hb_face_get_glyph_count(hb_font_get_face(font->loaded)), sizeof(uint16_t));
    if (!self->newest_code)
        return 0;
    uint16_t *newest = &self->newest_code[glyph.id];
    for (uint16_t code = *newest; code; code = code_at(self, code)->older) {
        Text known = characters_of(self, code);
        if (known.size == glyph.text.size && text_starts_with(known, glyph.text))
            return code;
    }
    if (code_count(self) == UINT16_MAX)
        return task_fail(self->task, ERROR_LIMIT_EXCEEDED,
                         "A PDF can hold %d different characters and ligatures.", UINT16_MAX);
    Code code = {glyph.id, *newest,
                 hb_font_get_glyph_h_advance(font->loaded, glyph.id) / font->units_per_em,
                 self->texts.size, glyph.text.size};
    if (!buffer_append(&self->texts, glyph.text.data, glyph.text.size) ||
        !buffer_append(&self->codes, &code, sizeof code))
        return 0;
    return *newest = (uint16_t)code_count(self);
}

/* A book has many thousands, too many for printf. */
static void put_code(Buffer *out, uint16_t code)
{
    static const char hex[] = "0123456789ABCDEF";
    char digits[] = {hex[code >> 12], hex[code >> 8 & 15], hex[code >> 4 & 15], hex[code & 15]};
    buffer_append(out, digits, sizeof digits);
}

bool pdf_font_can_embed(const Face *face)
{
    hb_blob_t *outlines =
        hb_face_reference_table(hb_font_get_face(face->loaded), HB_TAG('g', 'l', 'y', 'f'));
    bool has_them = hb_blob_get_length(outlines) > 0;
    hb_blob_destroy(outlines);
    return has_them;
}

/* A viewer moves on by each glyph's width. Only where shaping put one elsewhere is it told so. */
void pdf_font_show(PdfFont *self, GlyphRun run, Vector *next, Buffer *content)
{
    buffer_put(content, "[<");
    for (const Glyph *glyph = run.glyphs; glyph < run.glyphs + run.count; glyph++) {
        uint16_t code = code_for(self, *glyph);
        if (!code)
            return;
        if (glyph->at.y != next->y) {
            buffer_put(content, ">]TJ");
            pdf_put_number(content, -glyph->at.y);
            buffer_put(content, " Ts[<");
        }
        if (fabs(glyph->at.x - next->x) > 1e-6) {
            buffer_put(content, ">");
            pdf_put_number(content, (next->x - glyph->at.x) * GLYPH_UNITS);
            buffer_put(content, "<");
        }
        put_code(content, code);
        *next = (Vector){glyph->at.x + code_at(self, code)->width, glyph->at.y};
    }
    buffer_put(content, ">]TJ");
}

/*
 * The subsetter is shown only the tables that draw glyphs, and those with the font's name and
 * copyright. The text is shaped already, and going through `cmap` would take most of a sheet's
 * time.
 */
static hb_blob_t *table_to_embed(hb_face_t *face UNUSED, hb_tag_t tag, void *whole_face)
{
    static const char *const needed[] = {"glyf", "loca", "head", "hhea", "hmtx", "maxp", "name"};
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (tag == hb_tag_from_string(needed[i], -1))
            return hb_face_reference_table(whole_face, tag);
    return hb_blob_get_empty();
}

/* NULL for want of memory. */
static hb_subset_plan_t *plan_subset(const PdfFont *self)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input)
        return NULL;
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING);
    hb_set_t *glyphs = hb_subset_input_glyph_set(input);
    for (size_t code = 1; code <= code_count(self); code++)
        hb_set_add(glyphs, code_at(self, code)->glyph);
    hb_face_t *face =
        hb_face_create_for_tables(table_to_embed, hb_font_get_face(self->face->loaded), NULL);
    hb_subset_plan_t *plan =
        hb_set_allocation_successful(glyphs) ? hb_subset_plan_create_or_fail(face, input) : NULL;
    hb_face_destroy(face);
    hb_subset_input_destroy(input);
    return plan;
}

static PdfObject add_font_file(const PdfFont *self, hb_subset_plan_t *plan, PdfFile *file)
{
    hb_face_t *subset = plan ? hb_subset_plan_execute_or_fail(plan) : NULL;
    hb_blob_t *blob = subset ? hb_face_reference_blob(subset) : hb_blob_get_empty();
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    if (!size && self->face->typeface.kind == TYPEFACE_POSTED)
        task_report(self->task, FACTS(ERROR_MALFORMED_BODY, .parameter = "font"),
                    "The font is damaged, and cannot be embedded.");
    else if (!size)
        task_report(self->task, FACTS(ERROR_OUT_OF_MEMORY), "The font could not be embedded.");
    PdfObject object = pdf_reserve(file);
    pdf_begin_object(file, object);
    buffer_printf(file->out, "/Length1 %u", size);
    pdf_end_with_compressed_stream(file, (Text){bytes, size});
    hb_blob_destroy(blob);
    hb_face_destroy(subset);
    return object;
}

/* Two bytes for each code from 0 on: the number that its glyph has in the subset. */
static PdfObject add_glyph_map(const PdfFont *self, const hb_subset_plan_t *plan, PdfFile *file)
{
    const hb_map_t *renumbered = hb_subset_plan_old_to_new_glyph_mapping(plan);
    Buffer map = {.task = self->task};
    for (size_t code = 0; code <= code_count(self); code++) {
        uint32_t glyph = code ? hb_map_get(renumbered, code_at(self, code)->glyph) : 0;
        buffer_append(&map, (uint8_t[]){(uint8_t)(glyph >> 8), (uint8_t)glyph}, 2);
    }
    return pdf_add_stream(file, buffer_text(&map));
}

/* The ToUnicode map (9.10.3). */
static PdfObject add_character_map(const PdfFont *self, PdfFile *file)
{
    Buffer map = {.task = self->task};
    buffer_put(&map, "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
                     "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
                     "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (size_t code = 1; code <= code_count(self); code++) {
        if (!characters_of(self, code).size)
            continue;
        buffer_printf(&map, "1 beginbfchar\n<%04zX> <", code);
        pdf_put_utf16(&map, characters_of(self, code));
        buffer_put(&map, ">\nendbfchar\n");
    }
    buffer_put(&map, "endcmap CMapName currentdict/CMap defineresource pop end end\n");
    return pdf_add_stream(file, buffer_text(&map));
}

/* As in ABCDEF+DejaVuSans. The six letters tell subsets apart when files are merged (9.6.4). */
static const char *subset_name(const PdfFont *self, Buffer *name)
{
    uint64_t hash = 0;
    for (size_t code = 1; code <= code_count(self); code++)
        hash = random_fold(hash, code_at(self, code)->glyph);
    for (int i = 0; i < 6; i++, hash /= 26)
        buffer_append(name, &(char){(char)('A' + hash % 26)}, 1);
    buffer_put(name, "+");
    char own[64] = "";
    hb_ot_name_get_utf8(hb_font_get_face(self->face->loaded), HB_OT_NAME_ID_POSTSCRIPT_NAME,
                        HB_LANGUAGE_INVALID, &(unsigned){sizeof own}, own);
    for (const char *c = own; *c; c++)
        buffer_append(name, c, is_letter(*c) || is_digit(*c) || *c == '-');
    return buffer_string(name);
}

static void put_metric(const Face *font, const char *key, hb_ot_metrics_tag_t tag, Buffer *out)
{
    hb_position_t units = 0;
    hb_ot_metrics_get_position_with_fallback(font->loaded, tag, &units);
    buffer_put(out, key);
    pdf_put_number(out, round((double)units * GLYPH_UNITS / font->units_per_em));
}

/* The box that holds each of the glyphs. */
static void put_bounds(const PdfFont *self, Buffer *out)
{
    int64_t left = 0, bottom = 0, right = 0, top = 0;
    for (size_t code = 1; code <= code_count(self); code++) {
        hb_glyph_extents_t glyph = {0};
        hb_font_get_glyph_extents(self->face->loaded, code_at(self, code)->glyph, &glyph);
        left = MIN(left, glyph.x_bearing);
        right = MAX(right, (int64_t)glyph.x_bearing + glyph.width);
        top = MAX(top, glyph.y_bearing);
        bottom = MIN(bottom, (int64_t)glyph.y_bearing + glyph.height); /* the height is negative */
    }
    const int64_t sides[] = {left, bottom, right, top};
    buffer_put(out, "/FontBBox[");
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        pdf_put_number(out, (double)sides[i] * GLYPH_UNITS / self->face->units_per_em);
    buffer_put(out, "]");
}

static PdfObject add_descriptor(const PdfFont *self, const char *name, PdfObject font_file,
                                PdfFile *file)
{
    PdfObject object = pdf_reserve(file);
    pdf_begin_object(file, object);
    /* Flag 4 allows any characters. StemV is required, but only used if the font is missing. */
    buffer_printf(file->out,
                  "/Type/FontDescriptor/FontName/%s/Flags 4/ItalicAngle 0/StemV 80"
                  "/FontFile2 %u 0 R",
                  name, font_file);
    put_metric(self->face, "/Ascent", HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER, file->out);
    put_metric(self->face, "/Descent", HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER, file->out);
    put_metric(self->face, "/CapHeight", HB_OT_METRICS_TAG_CAP_HEIGHT, file->out);
    put_bounds(self, file->out);
    pdf_end_object(file);
    return object;
}

PdfObject pdf_font_embed(const PdfFont *self, PdfFile *file)
{
    Buffer *out = file->out, name_text = {.task = out->task};
    if (!code_count(self) || !task_continue(out->task))
        return 0;
    hb_subset_plan_t *plan = plan_subset(self);
    PdfObject font_file = add_font_file(self, plan, file);
    PdfObject glyph_map = task_ok(out->task) ? add_glyph_map(self, plan, file) : 0;
    hb_subset_plan_destroy(plan);
    const char *name = subset_name(self, &name_text);
    PdfObject descriptor = add_descriptor(self, name, font_file, file);
    PdfObject character_map = add_character_map(self, file);

    PdfObject descendant = pdf_reserve(file), composite = pdf_reserve(file);
    pdf_begin_object(file, descendant);
    buffer_printf(out,
                  "/Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %u 0 R"
                  "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
                  "/CIDToGIDMap %u 0 R/W[1[",
                  name, descriptor, glyph_map);
    for (size_t code = 1; code <= code_count(self); code++)
        pdf_put_number(out, code_at(self, code)->width * GLYPH_UNITS);
    buffer_put(out, "]]");
    pdf_end_object(file);

    pdf_begin_object(file, composite);
    buffer_printf(out,
                  "/Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H"
                  "/DescendantFonts[%u 0 R]/ToUnicode %u 0 R",
                  name, descendant, character_map);
    pdf_end_object(file);
    return composite;
}
