#include "write/svg/svg.h"

#include "draw/geometry.h"
#include "write/picture.h"
#include "write/svg/svg_pen.h"

#include <inttypes.h>

/* Without a font, the viewer sets the text. */
static bool draw_svg(Task *task, const Report *report, const Presentation *presentation, Font *font,
                     Buffer *out)
{
    const Grid *grid = &report->maze->grid;
    Picture picture;
    if (!picture_create(task, report, presentation, font ? font_measurer(font) : nominal_measurer,
                        8, &picture))
        return false;
    /* Rounding the margin to whole pixels keeps a square maze's walls sharp. */
    Box box = picture.scene.box;
    double scale = picture.cell;
    double trim = grid_can(grid, GRID_HAS_THIN_WALLS) ? picture.cell % 2 * 0.5 : 0;
    Vector corner = {box.least.x + trim / scale, box.least.y + trim / scale};
    double width = ceil(box_size(box).x * scale - 2 * trim - 1e-6);
    double height = ceil(box_size(box).y * scale - 2 * trim - 1e-6);

    svg_put_opening(out, width, height);
    if (presentation->title) {
        svg_put_text(out, presentation->title);
        buffer_put(out, ": ");
    }
    buffer_put(out, picture_title(task, grid));
    if (report->algorithm)
        buffer_printf(out, ", %s, seed %" PRIu64, report->algorithm, report->seed);
    buffer_put(out, "</title>\n");
    if (!presentation->palette.is_clear)
        buffer_printf(out, "<rect id=\"floor\" width=\"%.0f\" height=\"%.0f\" fill=\"#%06x\"/>\n",
                      width, height, presentation->palette.floor);
    SvgPen svg = svg_pen_for(out, corner, scale);
    svg.font = font;
    return scene_draw(task, &picture.scene, &svg.pen) && svg_put_closing(out, picture.scene.caveat);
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

/* No parameter's text has control characters, which leaves these two. */
bool svg_check_text(Task *task, Typeface typeface, const char *parameter, Text text)
{
    if (typeface.kind != TYPEFACE_PLAIN && !font_check_text(task, typeface, parameter, text))
        return false;
    return (!text_contains(text, TEXT("\uFFFE")) && !text_contains(text, TEXT("\uFFFF"))) ||
           task_fail_for(task, ERROR_INVALID_PARAMETER, parameter,
                         "%s has U+FFFE or U+FFFF, which an SVG cannot hold.", parameter);
}
