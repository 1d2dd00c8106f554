/*
 * librsvg draws an SVG, and poppler a PDF. Each runs as a child process: as libraries they could be
 * neither stopped at a deadline nor held to a budget, and their crash would be ours.
 *
 * The size matters, since users name the ends by their pixels. So an SVG is first drawn at its own
 * size and a PDF at 150 dots an inch. Only if its lines are then too fine to be told apart is it
 * enlarged, by a whole factor.
 */
#include "image/codecs/vector.h"

#include "base/decimal.h"
#include "image/codecs/decoding.h"
#include "image/codecs/fineness.h"
#include "image/codecs/renderer.h"
#include "image/image.h"

#include <math.h>

#define LONGEST_SIDE 8192
#define USUAL_SIDE 1000
#define PDF_DOTS_AN_INCH 150.0
#define POINTS_AN_INCH 72
#define MOST_SMOOTH_PIXELS 6000000

/* A larger page is a poster, or a photograph at a point a pixel. */
#define LONGEST_PDF_SIDE_AT_FIRST 4000

typedef struct {
    Renderer renderer;
    VectorRequest request;
    double width, height; /* of a PDF's page, in points */
    Buffer picture;
} Drawing;

static bool draw_svg(Drawing *drawing, uint32_t zoom)
{
    Task *task = drawing->renderer.task;
    uint32_t side = drawing->request.side;
    const char *most = task_format(task, "%u", side ? side : LONGEST_SIDE);
    /* With a zoom, the width and the height are only limits; but a zoom of 1 is taken for none. */
    const char *scale = side ? NULL : task_format(task, "-z%.8f", zoom - 1e-8);
    const char *const arguments[] = {"rsvg-convert", "-a", "-w", most, "-h", most, scale, NULL};
    return task_ok(task) && renderer_run(&drawing->renderer, arguments, &drawing->picture);
}

/* What follows a label in pdfinfo's report. The file's own title comes first, and may mimic one. */
static Text after_last(Text report, Text label)
{
    return text_trim(text_after_last(report, label));
}

static bool measure_page(Drawing *drawing)
{
    enum { NEAR_THE_END = 1024 };
    const Renderer *renderer = &drawing->renderer;
    Task *task = renderer->task;
    Text file = renderer->file;
    /* poppler would draw whatever is left of it. */
    if (!text_contains(text_from(file, file.size - MIN(file.size, NEAR_THE_END)), TEXT("%%EOF")))
        return task_fail_with(task, FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_KEEP_BYTES),
                              "The PDF cannot be read: " ENDS_TOO_SOON ".");
    /* Asked for pages up to one that it lacks, pdfinfo stops at the last. */
    uint32_t page = drawing->request.page;
    const char *const arguments[] = {"pdfinfo", "-l", task_format(task, "%u", page), "-", NULL};
    Buffer report = {.task = task};
    if (!task_ok(task) || !renderer_run(renderer, arguments, &report))
        return false;
    Text count = after_last(buffer_text(&report), TEXT("\nPages:")), of_pages, rest;
    text_cut(count, TEXT("\nFile size:"), &of_pages, &rest);
    Text size = after_last(of_pages, TEXT(" size:"));
    uint64_t pages = 0;
    if (text_take_number(&count, &pages) && page > pages)
        return task_fail_with(task,
                              FACTS(ERROR_INVALID_PARAMETER, .parameter = "page",
                                    .reason = "no_such_page", .count = page, .limit = pages),
                              "page=%u is past the last page, which is %u.", page, (unsigned)pages);
    bool has_width = decimal_parse(text_trim(text_split(&size, 'x')), &drawing->width);
    return (has_width && decimal_parse(text_trim(text_split(&size, 'p')), &drawing->height) &&
            drawing->width >= 1 && drawing->height >= 1) ||
           renderer_fail(renderer, TEXT("the page has no size"));
}

static bool draw_pdf(Drawing *drawing, uint32_t zoom)
{
    Task *task = drawing->renderer.task;
    double longer = fmax(drawing->width, drawing->height);
    double scale = drawing->request.side ? drawing->request.side / longer
                                         : zoom * fmin(PDF_DOTS_AN_INCH / POINTS_AN_INCH,
                                                       LONGEST_PDF_SIDE_AT_FIRST / longer);
    const char *page = task_format(task, "%u", drawing->request.page);
    const char *resolution = task_format(task, "%.6f", scale * POINTS_AN_INCH);
    /*
     * pdftoppm snaps each line to whole pixels, which makes thin walls uneven. But for a large
     * picture pdftocairo takes five times as long.
     */
    const char *const smooth[] = {"pdftocairo", "-png", "-singlefile", "-cropbox", "-r",
                                  resolution,   "-f",   page,          "-l",       page,
                                  "-",          "-",    NULL};
    const char *const quick[] = {"pdftoppm", "-cropbox", "-r", resolution, "-f",
                                 page,       "-l",       page, "-",        NULL};
    drawing->renderer.pixels = (uint64_t)(drawing->width * scale * drawing->height * scale);
    bool is_large = drawing->renderer.pixels > MOST_SMOOTH_PIXELS;
    /* Its size is known, and growing to it would hold it twice. */
    if (is_large)
        buffer_reserve(&drawing->picture,
                       (size_t)(3 * (drawing->width * scale + 4) * (drawing->height * scale + 4)));
    return task_ok(task) &&
           renderer_run(&drawing->renderer, is_large ? quick : smooth, &drawing->picture);
}

/* By how much to enlarge what has been drawn: 1 if it will do, or can be no larger. */
static uint32_t choose_factor(Drawing *drawing)
{
    Task *task = drawing->renderer.task;
    Image image;
    Pixels pixels;
    if (!image_open(task, buffer_text(&drawing->picture), UINT64_MAX, &image))
        return 1;
    uint32_t side = MAX(image.width, image.height);
    if (2 * side > LONGEST_SIDE || !image_to_tones(task, &image, &pixels))
        return 1;
    Fineness fineness = fineness_of(&pixels);
    task_free(task, pixels.tones);
    uint32_t factor = fineness == LINES_CLEAR ? 1 : (USUAL_SIDE + side - 1) / side;
    factor = fineness == LINES_TOO_FINE ? MAX(factor, 2) : factor;
    drawing->renderer.pixels = (uint64_t)pixels_size(&pixels) * factor * factor;
    return factor;
}

bool vector_draw(Task *task, VectorRequest request, Text *picture)
{
    Drawing drawing = {
        {task, vector_format_of(request.file), request.file}, request, .picture.task = task};
    bool is_pdf = drawing.renderer.format == VECTOR_PDF;
    if (!task_expect_slow(task) || !renderer_check_installed(&drawing.renderer) ||
        (is_pdf && !measure_page(&drawing)))
        return false;
    for (uint32_t zoom = 1, factor = 0; factor != 1; zoom *= factor) {
        buffer_free(&drawing.picture);
        if (!(is_pdf ? draw_pdf : draw_svg)(&drawing, zoom))
            return false;
        /* An SVG may come out at one size whatever the zoom, so the zoom has its own limit. */
        factor = request.side || zoom > LONGEST_SIDE ? 1 : choose_factor(&drawing);
    }
    *picture = buffer_text(&drawing.picture);
    return task_ok(task);
}
