#include "draw/glyph_outlines.h"

#include "draw/geometry.h"

#include <hb.h>

#if !HB_VERSION_ATLEAST(7, 0, 0)
#define hb_font_draw_glyph hb_font_get_glyph_shape
#endif

/* One glyph on its way to a pen. */
typedef struct {
    Pen *pen;
    Label label; /* whose `at` is the glyph's origin, and `size` that of a unit of the font */
    bool joined; /* false at the start of each contour */
} Outline;

/* In a font, y grows upwards. */
static Vector point_of(const Outline *outline, float x, float y)
{
    return label_point(outline->label, outline->label.at, (Vector){x, -y});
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
    Stroke line = {point_of(outline, state->current_x, state->current_y), point_of(outline, x, y)};
    outline->pen->stroke(outline->pen, line, outline->joined);
    outline->joined = true;
}

static void put_curve(Outline *outline, Curve curve)
{
    outline->pen->curve(outline->pen, curve, outline->joined);
    outline->joined = true;
}

static void curve_to(hb_draw_funcs_t *funcs UNUSED, void *data, hb_draw_state_t *state,
                     float control_x, float control_y, float x, float y, void *user_data UNUSED)
{
    put_curve(data, (Curve){point_of(data, state->current_x, state->current_y),
                            point_of(data, control_x, control_y), point_of(data, x, y)});
}

/* A pen has only quadratic curves. Two that meet at a cubic one's middle stay very near it. */
static void cubic_to(hb_draw_funcs_t *funcs UNUSED, void *data, hb_draw_state_t *state,
                     float first_x, float first_y, float second_x, float second_y, float x, float y,
                     void *user_data UNUSED)
{
    Vector from = point_of(data, state->current_x, state->current_y), to = point_of(data, x, y);
    Vector first = vector_towards(from, point_of(data, first_x, first_y), 0.75);
    Vector second = vector_towards(to, point_of(data, second_x, second_y), 0.75);
    Vector middle = vector_towards(first, second, 0.5);
    put_curve(data, (Curve){from, first, middle});
    put_curve(data, (Curve){middle, second, to});
}

static void draw_outlines(Font *font, Label label, Ink ink, Pen *pen)
{
    GlyphRun run = font_shape(font, text_of(label.text));
    if (!run.count)
        return;
    hb_draw_funcs_t *funcs = hb_draw_funcs_create();
    if (hb_draw_funcs_is_immutable(funcs))
        task_report(font->task, FACTS(ERROR_OUT_OF_MEMORY), "The text could not be drawn.");
    hb_draw_funcs_set_move_to_func(funcs, move_to, NULL, NULL);
    hb_draw_funcs_set_line_to_func(funcs, line_to, NULL, NULL);
    hb_draw_funcs_set_quadratic_to_func(funcs, curve_to, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(funcs, cubic_to, NULL, NULL);
    Vector start = label_start(label, run.width);
    ink.color = label.color;
    ink.fill = ink.has_holes = true;
    pen_begin(pen, ink);
    for (size_t i = 0; i < run.count && task_continue(font->task); i++) {
        const Glyph *glyph = &run.glyphs[i];
        Outline outline = {pen, label};
        outline.label.at = label_point(label, start, glyph->at);
        outline.label.size /= glyph->face->units_per_em;
        hb_font_draw_glyph(glyph->face->loaded, glyph->id, funcs, &outline);
    }
    pen->end(pen);
    hb_draw_funcs_destroy(funcs);
}

void outlines_draw_label(Font *font, Label label, Pen *pen)
{
    draw_outlines(font, label, (Ink){.kind = "label"}, pen);
}

/* Each of these has the font in a part, so that the charge for it ends with the call. */

bool outlines_measure_emoji(Task *task, const char *parameter, const char *emoji, Box *ink)
{
    Task part;
    task_begin_part(&part, task);
    Font font = font_begin(&part, (Typeface){TYPEFACE_EMOJI});
    GlyphRun run = font_shape(&font, text_of(emoji));
    hb_glyph_extents_t extents = {0};
    if (run.count && run.glyphs->id) {
        double em = run.glyphs->face->units_per_em;
        hb_font_get_glyph_extents(run.glyphs->face->loaded, run.glyphs->id, &extents);
        *ink = (Box){
            {extents.x_bearing / em, -extents.y_bearing / em},
            {(extents.x_bearing + extents.width) / em, -(extents.y_bearing + extents.height) / em}};
    }
    if (!extents.width || !extents.height)
        task_report(&part,
                    FACTS(ERROR_INVALID_PARAMETER, .parameter = parameter, .reason = "no_drawing",
                          .value = text_excerpt(text_of(emoji)).text),
                    "There is no drawing of \"%s\" for %s. Most emoji from before 2017 have one.",
                    text_excerpt(text_of(emoji)).text, parameter);
    font_end(&font);
    return task_end_part(&part, task);
}

void outlines_draw_emoji(Task *task, Label label, const char *id, Pen *pen)
{
    Task part;
    task_begin_part(&part, task);
    Font font = font_begin(&part, (Typeface){TYPEFACE_EMOJI});
    draw_outlines(&font, label, (Ink){id}, pen);
    font_end(&font);
    task_end_part(&part, task);
}
