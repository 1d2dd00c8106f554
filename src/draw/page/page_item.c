#include "draw/page/page_item.h"

#include "draw/geometry.h"

#include <stdio.h>

/* From one baseline to the next, in ems. */
#define LEADING 1.3

/* In points. */
#define THINNEST_PRINTED_LINE 0.75
#define SMALLEST_PRINTED_TEXT 6.5
#define BOLDEST_WALL 3.0

/* Below this many points to a cell, the thinnest line that prints well would fill the passages. */
#define SMALLEST_CELL (THINNEST_PRINTED_LINE / 0.4)

/* The longest start of `text` that fits in `ems` and ends at a separator; at least one word. */
static Text words_that_fit(Font *font, Text text, char separator, double ems)
{
    Text line = {text.data, 0};
    for (Text ahead = text; ahead.size;) {
        Text word = text_split(&ahead, separator);
        Text longer = {text.data, (size_t)(word.data - text.data) + word.size};
        if (line.size && font_shape(font, longer).width > ems)
            break;
        line.size = (size_t)(ahead.data - text.data);
    }
    return line;
}

/* Without a pen, it only measures. */
static double set_paragraph(Font *font, Pen *pen, Paragraph paragraph)
{
    Label label = paragraph.label;
    double size = label.size, ems = paragraph.width / size, y = label.at.y;
    for (Text rest = text_of(label.text); rest.size; y += LEADING * size) {
        Text line = rest;
        double width = font_shape(font, line).width;
        if (width > ems) {
            line = words_that_fit(font, rest, paragraph.separator, ems);
            width = font_shape(font, text_trim(line)).width;
        }
        rest = text_from(rest, line.size);
        if (!pen)
            continue;
        char text[640];
        line = text_trim(line);
        snprintf(text, sizeof text, "%.*s", (int)line.size, line.data);
        /* A word that is too long for any line is set smaller. */
        double fitting = fmin(size, paragraph.width / fmax(width, 1));
        pen->label(pen, (Label){text, {label.at.x, y + 0.95 * size}, fitting, label.color, 0.5});
    }
    return y - label.at.y;
}

double paragraph_measure(PageDevice *device, Paragraph paragraph)
{
    return set_paragraph(&device->font, NULL, paragraph);
}

double paragraph_draw(PageDevice *device, Paragraph paragraph)
{
    return set_paragraph(&device->font, device->pen, paragraph);
}

/* Returns its height, with the gap below it. Without a pen, it only measures. */
static double set_caption(Font *font, Pen *pen, CaptionText caption, Vector top, Vector room,
                          Color faint)
{
    /* Small places get small type, so that the maze keeps most of the room. */
    double size = CLAMP(fmin(room.x, room.y) / 16, 7, 13), small = fmax(0.6 * size, 5), y = top.y;
    Paragraph paragraphs[] = {
        {{caption.heading, top, size}, room.x, ' '},
        {{caption.hint, top, 0.72 * size}, room.x, ' '},
        {{caption.details, top, small, faint}, room.x, ' '},
        {{caption.query, top, small, faint}, room.x, '&'},
    };
    for (size_t i = 0; i < COUNT_OF(paragraphs); i++) {
        paragraphs[i].label.at.y = y;
        y += set_paragraph(font, pen, paragraphs[i]);
    }
    return y > top.y ? y - top.y + 0.4 * size : 0;
}

double page_item_scale(const Scene *scene, Vector room)
{
    return fmin(room.x / box_size(scene->box).x, room.y / box_size(scene->box).y);
}

/*
 * Returns the scale. Lines and words have their least sizes in points, so their size in the scene
 * depends on the scale; but they take room, which changes the scale. One correction is enough.
 */
static double fit(Scene *scene, bool fixed_walls, Vector room)
{
    double scale = page_item_scale(scene, room);
    if (!fixed_walls)
        scene->wall_width =
            fmin(scene->wall_width, scene->look->wall_weight * BOLDEST_WALL / scale);
    scene->wall_width = fmax(scene->wall_width, THINNEST_PRINTED_LINE / fmax(scale, SMALLEST_CELL));
    scene->smallest_text = SMALLEST_PRINTED_TEXT / scale;
    scene_arrange(scene);
    scale = page_item_scale(scene, room);
    /* A little over, so that rounding in the file cannot take it under. */
    scene->thinnest_line = 1.005 * THINNEST_PRINTED_LINE / fmax(scale, SMALLEST_CELL);
    return scale;
}

static bool draw_maze(Task *task, PageDevice *device, const Scene *scene, Vector corner,
                      double scale)
{
    Pen *pen = device->pen;
    if (scene->caveat)
        device->caveat = scene->caveat;
    device->place(device, vector_step(corner, scene->box.least, -scale), scale);
    pen_begin(pen, (Ink){"floor", scene->palette.floor, true});
    pen_box(pen, scene->box);
    pen->end(pen);
    bool ok = scene_draw(task, scene, pen);
    device->place(device, (Vector){0, 0}, 1);
    return ok;
}

bool page_item_draw(Task *task, PageDevice *device, Scene scene, bool fixed_walls,
                    CaptionText caption, Box slot)
{
    Vector whole = box_size(slot);
    Color faint = palette_faint(scene.palette);
    double caption_height =
        fmin(set_caption(&device->font, NULL, caption, slot.least, whole, faint), 0.7 * whole.y);
    Vector room = {whole.x, whole.y - caption_height};
    double scale = fit(&scene, fixed_walls, room);
    /* Even for a page that is left out, so that a preview has the warnings of the whole file. */
    if (scale < SMALLEST_CELL)
        task_warn(task, NOTICE("lines_too_thin"),
                  "A maze has so many cells for its place that its lines are under %.2f pt. Use a "
                  "larger paper, or fewer to a page.",
                  THINNEST_PRINTED_LINE);
    if (!device->pen)
        return task_ok(task);

    /* The maze sits a little above the middle, where the eye expects it. All that are nearly square
     * are placed as if they had one height, so that captions side by side are level. */
    Vector size = {box_size(scene.box).x * scale, box_size(scene.box).y * scale};
    double height = fmax(size.y, fmin(1.15 * room.x, room.y));
    Vector top = {slot.least.x + room.x / 2,
                  slot.least.y + 0.42 * (room.y - (size.y > 0.7 * height ? height : size.y))};
    set_caption(&device->font, device->pen, caption, top, whole, faint);
    return draw_maze(task, device, &scene, (Vector){top.x - size.x / 2, top.y + caption_height},
                     scale);
}
