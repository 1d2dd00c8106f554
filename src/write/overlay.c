#include "write/overlay.h"

#include "draw/geometry.h"
#include "image/codecs/bytes.h"
#include "image/codecs/jpeg_encoder.h"
#include "image/codecs/png_encoder.h"
#include "write/data/pixel_route.h"
#include "write/pdf/pdf_surface.h"
#include "write/picture.h"
#include "write/png/cairo_pen.h"

#include <stdlib.h>

#define JPEG_QUALITY 88

/* A page or a screen shows no more than this. */
#define MOST_EMBEDDED_PIXELS 6500000

typedef struct {
    const Image *image;
    Bitmap bitmap;
    PixelRoute route;
    double width; /* of the line, in the picture's pixels */
    Color line, ends[2];
} Overlay;

static int color_distance(Color a, Color b)
{
    int sum = 0;
    for (unsigned channel = 0; channel < 3; channel++)
        sum += abs(color_channel(a, channel) - color_channel(b, channel));
    return sum;
}

/* The first of a few strong colours that is rare in the picture; else the rarest. */
static Color outstanding_color(const Bitmap *bitmap)
{
    enum { SAMPLES = 20000, ALIKE = 170, RARE = SAMPLES / 100 };
    static const Color colors[] = {0xF0142D, 0x1560FF, 0x00C040, 0xFFD400};
    size_t size = bitmap_size(bitmap), fewest = SIZE_MAX;
    Color best = colors[0];
    for (size_t i = 0; i < COUNT_OF(colors) && fewest > RARE; i++) {
        size_t alike = 0;
        for (size_t sample = 0; sample < SAMPLES; sample++)
            alike += color_distance(bitmap->colors[sample * size / SAMPLES], colors[i]) < ALIKE;
        best = alike < fewest ? colors[i] : best;
        fewest = MIN(alike, fewest);
    }
    return best;
}

static bool overlay_create(Task *task, const Report *report, const Presentation *presentation,
                           uint64_t most_pixels, Overlay *overlay)
{
    const PostedPicture *picture = report->input.picture;
    const Image *image = &picture->image;
    *overlay = (Overlay){image, .ends = {START_COLOR, GOAL_COLOR}};
    if (!image_to_bitmap(task, image, most_pixels, &overlay->bitmap) ||
        !pixel_route_of(task, report, &overlay->route))
        return false;
    if (MAX(overlay->bitmap.width, overlay->bitmap.height) > MAX_SMOOTH_SIDE)
        return task_fail_for(
            task, ERROR_LIMIT_EXCEEDED, "overlay",
            "An overlay has at most %d pixels a side, and the picture is %u by %u.",
            MAX_SMOOTH_SIDE, image->width, image->height);
    if (!report->shows_solution)
        overlay->route.line.count = 0;
    double boldest = MAX(image->width, image->height) / 100.0;
    overlay->width = fmax(fmin(0.4 * picture->corridor, fmax(boldest, 3)), 1);
    overlay->line = presentation->has_path_color ? presentation->palette.path
                                                 : outstanding_color(&overlay->bitmap);
    return true;
}

static double end_radius(const Overlay *overlay)
{
    return overlay->width > 1 ? overlay->width : 0.5;
}

/* In units of the picture's pixels. */
static void paint_route(Task *task, cairo_t *cairo, const Overlay *overlay)
{
    /* Cairo cannot be interrupted, and slows down on a long path. */
    enum { SEGMENTS_A_STROKE = 256 };
    Polyline line = overlay->route.line;
    cairo_translate(cairo, 0.5, 0.5);
    cairo_set_line_width(cairo, overlay->width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_pen_color(cairo, overlay->line);
    for (size_t first = 0; first + 1 < line.count && task_continue(task);
         first += SEGMENTS_A_STROKE) {
        for (size_t i = first; i <= first + SEGMENTS_A_STROKE && i < line.count; i++)
            cairo_line_to(cairo, line.spots[i].x, line.spots[i].y);
        cairo_stroke(cairo);
    }
    const Spot ends[] = {overlay->route.start, overlay->route.goal};
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        cairo_pen_color(cairo, overlay->ends[end]);
        cairo_arc(cairo, ends[end].x, ends[end].y, end_radius(overlay), 0, 2 * M_PI);
        cairo_fill(cairo);
    }
    cairo_pen_check(task, cairo_status(cairo));
}

static bool put_png(Task *task, Overlay *overlay, Buffer *out)
{
    Raster raster = raster_of_bitmap(&overlay->bitmap);
    return (overlay->image->lossy ? png_encode_photograph : png_encode)(task, &raster, out);
}

/* Given as a JPEG too, the picture goes into a PDF as it is; else cairo compresses it, slowly. */
static void paint_picture(cairo_t *cairo, const Overlay *overlay, Text jpeg, cairo_filter_t filter)
{
    cairo_surface_t *source = cairo_pen_surface(&overlay->bitmap);
    if (jpeg.size)
        cairo_surface_set_mime_data(source, CAIRO_MIME_TYPE_JPEG, (const unsigned char *)jpeg.data,
                                    jpeg.size, NULL, NULL);
    cairo_save(cairo);
    cairo_scale(cairo, overlay->bitmap.shrink, overlay->bitmap.shrink);
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), filter);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(source);
}

/* Gives the overlay a bitmap of the frame's size: the picture as large as fits, and its route. */
static bool paint_framed(Task *task, const Presentation *presentation, Overlay *overlay)
{
    const Image *image = overlay->image;
    Bitmap framed = {presentation->frame_width, presentation->frame_height, 1};
    framed.colors = task_alloc(task, bitmap_size(&framed), sizeof(Color));
    if (!framed.colors)
        return false;
    memset(framed.colors, UINT8_MAX, bitmap_size(&framed) * sizeof(Color));
    double scale = fmin((double)framed.width / image->width, (double)framed.height / image->height);
    cairo_surface_t *surface = cairo_pen_surface(&framed);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, round((framed.width - scale * image->width) / 2),
                    round((framed.height - scale * image->height) / 2));
    cairo_scale(cairo, scale, scale);
    bool is_sharp = scale >= 1 && !image->lossy;
    paint_picture(cairo, overlay, TEXT(""), is_sharp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    paint_route(task, cairo, overlay);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    overlay->bitmap = framed;
    return task_ok(task);
}

bool overlay_write_png(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out)
{
    Overlay overlay;
    uint64_t frame = (uint64_t)presentation->frame_width * presentation->frame_height;
    if (frame) /* halving on the way in is quicker than cairo's scaling */
        return overlay_create(task, report, presentation, MIN(8 * frame, MAX_SMOOTH_PIXELS),
                              &overlay) &&
               paint_framed(task, presentation, &overlay) && put_png(task, &overlay, out);
    if (!overlay_create(task, report, presentation, MAX_SMOOTH_PIXELS, &overlay))
        return false;
    if (overlay.bitmap.shrink > 1)
        task_warn(task,
                  NOTICE("overlay_shrunk", .parameter = "overlay", .limit = MAX_SMOOTH_PIXELS),
                  "The overlay is 1/%u of the picture's size, to stay within %d pixels.",
                  overlay.bitmap.shrink, MAX_SMOOTH_PIXELS);
    cairo_surface_t *surface = cairo_pen_surface(&overlay.bitmap);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, 1.0 / overlay.bitmap.shrink, 1.0 / overlay.bitmap.shrink);
    paint_route(task, cairo, &overlay);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return task_ok(task) && put_png(task, &overlay, out);
}

static void put_base64(Buffer *out, Text bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *at = buffer_reserve(out, (bytes.size + 2) / 3 * 4);
    for (size_t i = 0; at && i < bytes.size; i += 3) {
        uint32_t group = bytes_number(bytes, i, 3, true);
        for (size_t digit = 0; digit < 4; digit++)
            *at++ = (char)(i + digit <= bytes.size ? digits[group >> (18 - 6 * digit) & 63] : '=');
    }
    if (at)
        buffer_commit(out, at);
}

/* The picture is encoded anew: upright, in a format that every viewer has, without EXIF data. */
bool overlay_write_svg(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out)
{
    Overlay overlay;
    Buffer file = {.task = task};
    if (!overlay_create(task, report, presentation, MOST_EMBEDDED_PIXELS, &overlay))
        return false;
    const Image *image = overlay.image;
    if (image->lossy ? !jpeg_encode(task, &overlay.bitmap, JPEG_QUALITY, &file)
                     : !put_png(task, &overlay, &file))
        return false;
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" role=\"img\">\n<title>Maze</title>\n",
        image->width, image->height, image->width, image->height);
    buffer_printf(out,
                  "<image width=\"%u\" height=\"%u\" preserveAspectRatio=\"none\" "
                  "xlink:href=\"data:image/%s;base64,",
                  image->width, image->height, image->lossy ? "jpeg" : "png");
    put_base64(out, buffer_text(&file));
    buffer_put(out, "\"/>\n<g transform=\"translate(.5 .5)\">\n");
    Polyline line = overlay.route.line;
    if (line.count) {
        buffer_printf(out,
                      "<path id=\"solution\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%.1f\" "
                      "stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"M",
                      overlay.line, overlay.width);
        for (size_t i = 0; i < line.count && !task_interrupted(task, i); i++)
            buffer_printf(out, "%s%.0f %.0f", i ? " " : "", line.spots[i].x, line.spots[i].y);
        buffer_put(out, "\"/>\n");
    }
    const Spot ends[] = {overlay.route.start, overlay.route.goal};
    for (size_t end = 0; end < COUNT_OF(ends); end++)
        buffer_printf(out,
                      "<circle id=\"%s\" cx=\"%.0f\" cy=\"%.0f\" r=\"%.1f\" fill=\"#%06x\"/>\n",
                      end ? "goal" : "start", ends[end].x, ends[end].y, end_radius(&overlay),
                      overlay.ends[end]);
    buffer_put(out, "</g>\n</svg>\n");
    return task_ok(task);
}

bool overlay_write_pdf(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out)
{
    enum { MOST_EXACT_PIXELS = 1 << 20, CAIRO_BYTES_PER_SPOT = 64 };
    Overlay overlay;
    Buffer jpeg = {.task = task};
    if (!overlay_create(task, report, presentation, MOST_EMBEDDED_PIXELS, &overlay))
        return false;
    size_t pixels = bitmap_size(&overlay.bitmap);
    if (!task_charge(task, PDF_SURFACE_BYTES + 2 * pixels * sizeof(Color) +
                               CAIRO_BYTES_PER_SPOT * overlay.route.line.count) ||
        ((overlay.image->lossy || pixels > MOST_EXACT_PIXELS) &&
         !jpeg_encode(task, &overlay.bitmap, JPEG_QUALITY, &jpeg)))
        return false;

    Vector paper = presentation->page.paper;
    Box face = page_face(&presentation->page, 1);
    double width = overlay.image->width, height = overlay.image->height;
    double scale = fmin(box_size(face).x / width, box_size(face).y / height);
    cairo_surface_t *surface = pdf_surface_create(out, paper);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, (face.least.x + face.most.x - scale * width) / 2,
                    (paper.y - scale * height) / 2);
    cairo_scale(cairo, scale, scale);
    paint_picture(cairo, &overlay, buffer_text(&jpeg),
                  jpeg.size ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    paint_route(task, cairo, &overlay);
    cairo_destroy(cairo);
    pdf_surface_finish(task, surface);
    cairo_surface_destroy(surface);
    return task_ok(task);
}
