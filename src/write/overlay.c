/*
 * An overlay is drawn in the posted picture's own pixels: the picture, and the route on top. Each
 * format has only to supply a pen. The picture is always encoded anew, so that it is upright, in a
 * format that every viewer has, and free of EXIF data.
 */
#include "write/overlay.h"

#include "draw/geometry.h"
#include "image/codecs/png_encoder.h"
#include "write/data/pixel_route.h"
#include "write/pdf/pdf.h"
#include "write/picture.h"
#include "write/png/cairo_pen.h"
#include "write/svg/svg_image.h"
#include "write/svg/svg_pen.h"

#include <stdlib.h>

/* A page or a screen shows no more than this. */
#define MOST_EMBEDDED_PIXELS 6500000

typedef struct {
    Vector size; /* of the posted picture */
    PlacedImage picture;
    PixelRoute route;
    Ink line;
    bool shows_ends;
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

/* The picture is halved until it has no more than `most_pixels`. */
static bool overlay_create(Task *task, const Report *report, const Presentation *presentation,
                           uint64_t most_pixels, Overlay *overlay)
{
    const PostedPicture *posted = report->input.picture;
    const Image *image = &posted->image;
    Bitmap bitmap;
    PixelRoute route;
    if (!image_to_bitmap(task, image, most_pixels, &bitmap) ||
        !pixel_route_of(task, report, &route))
        return false;
    if (MAX(bitmap.width, bitmap.height) > MAX_SMOOTH_SIDE)
        return task_fail_for(
            task, ERROR_LIMIT_EXCEEDED, "overlay",
            "An overlay has at most %d pixels a side, and the picture is %u by %u.",
            MAX_SMOOTH_SIDE, image->width, image->height);
    if (!report->shows_solution)
        route.line.count = 0;
    Box box = {{0, 0},
               {(double)bitmap.width * bitmap.shrink, (double)bitmap.height * bitmap.shrink}};
    double boldest = fmax(MAX(image->width, image->height) / 100.0, 3);
    Ink line = {"solution",
                presentation->has_path_color ? presentation->palette.path
                                             : outstanding_color(&bitmap),
                .width = CLAMP(0.4 * posted->corridor, 1, boldest)};
    *overlay = (Overlay){{image->width, image->height},
                         {bitmap, box, image->lossy},
                         route,
                         line,
                         presentation->mark_style.markers != MARKERS_NONE};
    return true;
}

static Vector middle_of(Spot pixel)
{
    return (Vector){pixel.x + 0.5, pixel.y + 0.5};
}

static void draw_end(const Overlay *overlay, const char *id, Color color, Spot pixel, Pen *pen)
{
    pen_begin(pen, (Ink){id, color, .fill = true});
    pen->disc(pen, middle_of(pixel), overlay->line.width > 1 ? overlay->line.width : 0.5);
    pen->end(pen);
}

static void draw_route(Task *task, const Overlay *overlay, Pen *pen)
{
    Polyline line = overlay->route.line;
    if (line.count > 1) {
        pen_begin(pen, overlay->line);
        for (size_t i = 1; i < line.count && !task_interrupted(task, i); i++)
            pen->stroke(pen, (Stroke){middle_of(line.spots[i - 1]), middle_of(line.spots[i])},
                        i > 1);
        pen->end(pen);
    }
    if (!overlay->shows_ends)
        return;
    draw_end(overlay, "start", START_COLOR, overlay->route.start, pen);
    draw_end(overlay, "goal", GOAL_COLOR, overlay->route.goal, pen);
}

static void draw_overlay(Task *task, const Overlay *overlay, Pen *pen)
{
    pen->image(pen, overlay->picture);
    draw_route(task, overlay, pen);
}

/* Returns the scale at which the picture just fits in `room`, and its corner when it is centred. */
static double fit_within(const Overlay *overlay, Box room, Vector *corner)
{
    double scale = fmin(box_size(room).x / overlay->size.x, box_size(room).y / overlay->size.y);
    *corner = vector_step(box_middle(room), overlay->size, -scale / 2);
    return scale;
}

static bool encode_png(Task *task, const Overlay *overlay, Bitmap bitmap, Buffer *out)
{
    Raster raster = raster_of_bitmap(&bitmap);
    return (overlay->picture.is_photograph ? png_encode_photograph : png_encode)(task, &raster,
                                                                                 out);
}

static bool write_framed_png(Task *task, const Report *report, const Presentation *presentation,
                             Buffer *out)
{
    Bitmap frame = {presentation->frame_width, presentation->frame_height, 1};
    Overlay overlay;
    /* Halving while it is decoded is quicker than leaving all the scaling to cairo. */
    if (!overlay_create(task, report, presentation, MIN(8 * bitmap_size(&frame), MAX_SMOOTH_PIXELS),
                        &overlay))
        return false;
    frame.colors = task_alloc(task, bitmap_size(&frame), sizeof(Color));
    if (!frame.colors)
        return false;
    Vector corner;
    double scale = fit_within(&overlay, (Box){{0, 0}, {frame.width, frame.height}}, &corner);
    CairoPen cairo =
        cairo_pen_begin(task, frame, (Vector){round(corner.x), round(corner.y)}, scale);
    cairo_pen_clear(&cairo, 0xFFFFFF);
    draw_overlay(task, &overlay, &cairo.pen);
    return cairo_pen_end(&cairo) && encode_png(task, &overlay, frame, out);
}

bool overlay_write_png(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out)
{
    if (presentation->frame_width)
        return write_framed_png(task, report, presentation, out);
    Overlay overlay;
    if (!overlay_create(task, report, presentation, MAX_SMOOTH_PIXELS, &overlay))
        return false;
    Bitmap bitmap = overlay.picture.bitmap;
    if (bitmap.shrink > 1)
        task_warn(task,
                  NOTICE("overlay_shrunk", .parameter = "overlay", .limit = MAX_SMOOTH_PIXELS),
                  "The overlay is 1/%u of the picture's size, to stay within %d pixels.",
                  bitmap.shrink, MAX_SMOOTH_PIXELS);
    /* The pen paints on the picture itself, which saves a copy of up to 64 MiB. */
    CairoPen cairo = cairo_pen_begin(task, bitmap, (Vector){0, 0}, 1.0 / bitmap.shrink);
    draw_route(task, &overlay, &cairo.pen);
    return cairo_pen_end(&cairo) && encode_png(task, &overlay, bitmap, out);
}

bool overlay_write_svg(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out)
{
    Overlay overlay;
    if (!overlay_create(task, report, presentation, MOST_EMBEDDED_PIXELS, &overlay))
        return false;
    SvgPen svg = svg_pen_for(out, (Vector){0, 0}, 1);
    svg.pen.image = svg_embed_image;
    svg_put_opening(out, overlay.size, "");
    buffer_put(out, "Maze</title>\n");
    draw_overlay(task, &overlay, &svg.pen);
    buffer_put(out, "</svg>\n");
    return task_ok(task);
}

bool overlay_write_pdf(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out)
{
    Overlay overlay;
    if (!overlay_create(task, report, presentation, MOST_EMBEDDED_PIXELS, &overlay))
        return false;
    PageDevice *device = pdf_begin(task, NULL, presentation->preview, out);
    if (!device)
        return false;
    device->is_for_press = presentation->page.is_for_press;
    PageStyle page = page_oriented(presentation->page, overlay.size);
    device->begin_page(device, page_untrimmed(&page), page_trimmed(&page, 1));
    if (device->pen) {
        Vector corner;
        double scale = fit_within(&overlay, page_within_margins(&page, 1), &corner);
        device->place(device, corner, scale);
        draw_overlay(task, &overlay, device->pen);
    }
    device->end_page(device);
    return device->finish(device);
}
