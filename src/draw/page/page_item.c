#include "draw/page/page_item.h"

#include "draw/font.h"
#include "draw/geometry.h"

#include <stdio.h>

#define LEADING 1.3
#define THINNEST_PRINTED_LINE 0.75
#define SMALLEST_PRINTED_TEXT 6.5
#define BOLDEST_WALL 3.0

/* Below this many points to a cell, the thinnest line that prints well would fill the passages. */
#define SMALLEST_CELL (THINNEST_PRINTED_LINE / 0.4)

double page_item_print_text(PageDevice *device, Label label, char separator, double width)
{
    double top = label.at.y, size = label.size;
    for (Text rest = text_of(label.text); rest.size; label.at.y += LEADING * size) {
        Text line = font_take_line(&rest, separator, width / size);
        char text[640];
        snprintf(text, sizeof text, "%.*s", (int)line.size, line.data);
        if (device)
            device->label(device, (Label){text,
                                          {label.at.x, label.at.y + 0.95 * size},
                                          fmin(size, width / fmax(font_text_width(line), 1)),
                                          label.color,
                                          0.5});
    }
    return label.at.y - top;
}

/* Returns its height. */
static double print_wording(PageDevice *device, Wording wording, Vector top, Vector room,
                            Color faint)
{
    /* Small places get small type, so that the maze keeps most of the room. */
    double size = CLAMP(fmin(room.x, room.y) / 16, 7, 13), small = fmax(0.6 * size, 5);
    double y = top.y;
    y += page_item_print_text(device, (Label){wording.heading, {top.x, y}, size, 0}, ' ', room.x);
    y += page_item_print_text(device, (Label){wording.hint, {top.x, y}, 0.72 * size, 0}, ' ',
                              room.x);
    y += page_item_print_text(device, (Label){wording.details, {top.x, y}, small, faint}, ' ',
                              room.x);
    y +=
        page_item_print_text(device, (Label){wording.query, {top.x, y}, small, faint}, '&', room.x);
    return y > top.y ? y - top.y + 0.4 * size : 0;
}

double page_item_scale(const Scene *scene, Vector room)
{
    return fmin(room.x / box_size(scene->box).x, room.y / box_size(scene->box).y);
}

/* Lines and words have their least sizes in points, so they depend on the scale, and it on them. */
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

bool page_item_print(Task *task, PageDevice *device, Scene scene, bool fixed_walls, Wording wording,
                     Box slot)
{
    Vector whole = box_size(slot);
    Color faint = palette_faint(scene.palette);
    double caption = fmin(print_wording(NULL, wording, slot.least, whole, faint), 0.7 * whole.y);
    Vector room = {whole.x, whole.y - caption};
    double scale = fit(&scene, fixed_walls, room);
    if (scale < SMALLEST_CELL)
        task_warn(task, NOTICE("lines_too_thin"),
                  "A maze has so many cells for its place that its lines are under %.2f pt. Use a "
                  "larger paper, or fewer to a page.",
                  THINNEST_PRINTED_LINE);
    Vector size = {box_size(scene.box).x * scale, box_size(scene.box).y * scale};
    /* A little above the middle, where the eye expects it. Neighbours of like build get level
     * captions. */
    double height = fmax(size.y, fmin(1.15 * room.x, room.y));
    Vector top = {slot.least.x + room.x / 2,
                  slot.least.y + 0.42 * (room.y - (size.y > 0.7 * height ? height : size.y))};
    print_wording(device, wording, top, whole, faint);
    return device->paint(device, task, &scene, (Vector){top.x - size.x / 2, top.y + caption},
                         scale);
}
