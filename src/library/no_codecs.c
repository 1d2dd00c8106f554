/*
 * Takes the place of the codecs in a build with --enable-portable. These are all the functions by
 * which the rest of the engine reaches a picture library or the font, and each of them refuses.
 */
#include "draw/font_file.h"
#include "draw/glyph_outlines.h"
#include "image/codecs/vector.h"
#include "image/image.h"
#include "read/formats/ros/map_yaml.h"
#include "read/formats/tiled/decompress.h"
#include "read/formats/tiled/xml_map.h"
#include "read/picture/picture_reader.h"
#include "write/overlay.h"
#include "write/pdf/pdf.h"
#include "write/png/png.h"
#include "write/solid/solids.h"

#define NEEDS_CODECS(...)                                                                          \
    FACTS(__VA_ARGS__, .reason = "needs_codecs", .remedy = REMEDY_USE_FULL_BUILD)

static bool refuse_picture(Task *task)
{
    return task_fail_with(task, NEEDS_CODECS(ERROR_UNSUPPORTED_MEDIA),
                          "This build reads JSON and text, and cannot read pictures.");
}

static bool refuse_format(Task *task)
{
    return task_fail_with(task, NEEDS_CODECS(ERROR_INVALID_PARAMETER, .parameter = "format"),
                          "This build cannot write PNG, PDF, tar, solids or outlines.");
}

bool image_open(Task *task, Text file UNUSED, uint64_t max_pixels UNUSED, Image *image UNUSED)
{
    return refuse_picture(task);
}

bool image_to_tones(Task *task, const Image *image UNUSED, Pixels *pixels UNUSED)
{
    return refuse_picture(task);
}

bool image_to_bitmap(Task *task, const Image *image UNUSED, uint64_t most_pixels UNUSED,
                     Bitmap *bitmap UNUSED)
{
    return refuse_picture(task);
}

bool vector_draw(Task *task, VectorRequest request UNUSED, Text *picture UNUSED)
{
    return refuse_picture(task);
}

bool image_to_greys(Task *task, const Image *image UNUSED, GreySink *sink UNUSED)
{
    return refuse_picture(task);
}

bool map_yaml_parse(Task *task, Text text UNUSED, MapYaml *yaml UNUSED)
{
    return refuse_picture(task);
}

static bool refuse_map(Task *task)
{
    return task_fail_with(task, NEEDS_CODECS(ERROR_UNSUPPORTED_MEDIA),
                          "This build reads a Tiled map that is plain JSON, and cannot read one "
                          "that is XML or compressed.");
}

const TiledNode *xml_map_parse(Reading *reading)
{
    refuse_map(reading->task);
    return NULL;
}

bool decompress(Task *task, Compression compression UNUSED, Text packed UNUSED, void *out UNUSED,
                size_t size UNUSED)
{
    return refuse_map(task);
}

bool read_picture(Reading *reading)
{
    return refuse_picture(reading->task);
}

bool read_photo(Reading *reading)
{
    return refuse_picture(reading->task);
}

#define REFUSING_WRITER(name)                                                                      \
    bool name(Task *task, const Report *report UNUSED, const Presentation *presentation UNUSED,    \
              Buffer *out UNUSED)                                                                  \
    {                                                                                              \
        return refuse_format(task);                                                                \
    }

REFUSING_WRITER(write_png)
REFUSING_WRITER(write_pdf)
REFUSING_WRITER(write_stl)
REFUSING_WRITER(write_glb)
REFUSING_WRITER(write_dxf)
REFUSING_WRITER(overlay_write_png)
REFUSING_WRITER(overlay_write_svg)
REFUSING_WRITER(overlay_write_pdf)

bool draw_wall_outlines(const Look *look UNUSED, const WallContext *context)
{
    return refuse_format(context->task);
}

bool pdf_write_book(Task *task, const Collection *collection UNUSED, Buffer *out UNUSED)
{
    return refuse_format(task);
}

static bool refuse_font(Task *task, const char *parameter)
{
    return task_fail_with(task, NEEDS_CODECS(ERROR_INVALID_PARAMETER, .parameter = parameter),
                          "This build has no fonts, and so no drawings of emoji.");
}

/* Any other typeface than the plain one is checked, and so refused, before text is set in it. */
bool font_check_text(Task *task, Typeface typeface, const char *parameter UNUSED, Text text UNUSED)
{
    return typeface.kind == TYPEFACE_PLAIN ? refuse_format(task) : refuse_font(task, "font");
}

bool font_file_check(Task *task, Text file UNUSED)
{
    return refuse_font(task, "font");
}

bool outlines_measure_emoji(Task *task, const char *parameter, const char *emoji UNUSED,
                            Box *ink UNUSED)
{
    return refuse_font(task, parameter);
}

/* So nothing reaches these. */

TextMeasurer font_measurer(Font *font UNUSED)
{
    return nominal_measurer;
}

void font_end(Font *font UNUSED)
{
}

void outlines_draw_label(Font *font UNUSED, Label label UNUSED, Pen *pen UNUSED)
{
}

void outlines_draw_emoji(Task *task UNUSED, Label label UNUSED, const char *id UNUSED,
                         Pen *pen UNUSED)
{
}
