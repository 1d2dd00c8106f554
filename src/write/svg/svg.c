#include "write/svg/svg.h"

#include "draw/geometry.h"
#include "write/picture.h"
#include "write/solid/solids.h"
#include "write/svg/plot_order.h"
#include "write/svg/svg_pen.h"

#include <inttypes.h>

/* In millimetres. */
#define SMALLEST_TEXT 2.5

/* Where the drawing lies in the SVG, whose unit is a pixel or a millimetre. */
typedef struct {
    Vector corner, size;
    double scale;
    const char *unit;
} Frame;

static bool arrange_in_pixels(Task *task, const Report *report, const Presentation *presentation,
                              TextMeasurer measurer, Scene *scene, Frame *frame)
{
    Picture picture;
    if (!picture_create(task, report, presentation, measurer, 8, &picture))
        return false;
    *scene = picture.scene;
    /* Rounding the margin to whole pixels keeps a square maze's walls sharp. */
    Box box = scene->box;
    double scale = picture.cell;
    double trim = grid_can(&report->maze->grid, GRID_HAS_THIN_WALLS) ? picture.cell % 2 * 0.5 : 0;
    *frame = (Frame){{box.least.x + trim / scale, box.least.y + trim / scale},
                     {ceil(box_size(box).x * scale - 2 * trim - 1e-6),
                      ceil(box_size(box).y * scale - 2 * trim - 1e-6)},
                     scale,
                     ""};
    return true;
}

static void arrange_in_millimetres(const Report *report, const Presentation *presentation,
                                   TextMeasurer measurer, Scene *scene, Frame *frame)
{
    Dimensions real = presentation->dimensions;
    *scene = picture_scene(report, presentation, measurer,
                           real.wall_width > 0 ? real.wall_width / real.cell : 1.0 / 8);
    scene->title = presentation->title;
    scene->smallest_text = SMALLEST_TEXT / real.cell;
    scene_arrange(scene);
    *frame = (Frame){scene->box.least, vector_step((Vector){0}, box_size(scene->box), real.cell),
                     real.cell, "mm"};
}

/* Without a font, the viewer sets the text. */
static bool draw_svg(Task *task, const Report *report, const Presentation *presentation, Font *font,
                     Buffer *out)
{
    const Grid *grid = &report->maze->grid;
    TextMeasurer measurer = font ? font_measurer(font) : nominal_measurer;
    Scene scene;
    Frame frame;
    if (presentation->dimensions.cell > 0)
        arrange_in_millimetres(report, presentation, measurer, &scene, &frame);
    else if (!arrange_in_pixels(task, report, presentation, measurer, &scene, &frame))
        return false;
    /* A program that cuts or extrudes outlines would take anything else for a wall. */
    Maze bare = *report->maze;
    bare.lock_count = bare.via_count = 0;
    if (presentation->outlines) {
        scene.maze = &bare;
        scene.shading = presentation->heatmap ? SHADING_DISTANCE : SHADING_NONE;
        scene.draw_walls = draw_wall_outlines;
    } else if (grid->size <= MAX_PLOTTED_CELLS) {
        scene.draw_walls = draw_walls_in_plot_order;
    }

    svg_put_opening(out, frame.size, frame.unit);
    if (presentation->title) {
        svg_put_text(out, presentation->title);
        buffer_put(out, ": ");
    }
    buffer_put(out, picture_title(task, grid));
    if (report->algorithm)
        buffer_printf(out, ", %s, seed %" PRIu64, report->algorithm, report->seed);
    buffer_put(out, "</title>\n");
    if (!presentation->palette.is_clear) {
        svg_put_number(out, "<rect id=\"floor\" width=\"", frame.size.x);
        svg_put_number(out, "\" height=\"", frame.size.y);
        buffer_printf(out, "\" fill=\"#%06x\"/>\n", presentation->palette.floor);
    }
    SvgPen svg = svg_pen_for(out, frame.corner, frame.scale);
    svg.font = font;
    return scene_draw(task, &scene, &svg.pen) && svg_put_closing(out, scene.caveat);
}

bool write_svg(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    if (presentation->typeface.kind == TYPEFACE_PLAIN)
        return draw_svg(task, report, presentation, NULL, out);
    Font font = font_begin(task, presentation->typeface);
    bool ok = draw_svg(task, report, presentation, &font, out);
    font_end(&font);
    return ok;
}

/* Control characters are refused when parsing, so XML forbids only two of those that get here. */
bool svg_check_text(Task *task, Typeface typeface, const char *parameter, Text text)
{
    if (typeface.kind != TYPEFACE_PLAIN && !font_check_text(task, typeface, parameter, text))
        return false;
    return (!text_contains(text, TEXT("\uFFFE")) && !text_contains(text, TEXT("\uFFFF"))) ||
           task_fail_for(task, ERROR_INVALID_PARAMETER, parameter,
                         "%s has U+FFFE or U+FFFF, which an SVG cannot hold.", parameter);
}
