#include "draw/page/page_item.h"

#include "draw/geometry.h"
#include "draw/page/paragraph.h"

#define THINNEST_PRINTED_LINE 0.75
#define BOLDEST_WALL 3.0
#define PANEL_MARGIN 8.0

/* As a share of the height of a puzzle's place. */
#define MOST_FOR_CAPTION 0.7

/* 2 mm. */
#define NARROWEST_FOR_A_PENCIL 5.669

/* Below this many points to a cell, the thinnest line that prints well would fill the passages. */
#define SMALLEST_CELL (THINNEST_PRINTED_LINE / 0.4)

/* Returns its height, with the gap below it. */
static double set_caption(PageDevice *device, double (*set)(PageDevice *, Paragraph),
                          const PageItem *item, Vector top, Vector room)
{
    /* Small places get small type, so that the maze keeps most of the room. */
    double size = CLAMP(fmin(room.x, room.y) / 16, SMALLEST_TYPE, 13), y = top.y;
    double small = fmax(0.6 * size, SMALLEST_TYPE);
    Color faint = palette_faint(item->scene.palette);
    Paragraph paragraphs[] = {
        {{item->caption.heading, top, size}, room.x, ' '},
        {{item->caption.hint, top, fmax(0.72 * size, SMALLEST_TYPE)}, room.x, ' '},
        {{item->caption.details, top, small, faint}, room.x, ' '},
        {{item->caption.query, top, small, faint}, room.x, '&'},
    };
    for (size_t i = 0; i < COUNT_OF(paragraphs); i++) {
        paragraphs[i].label.at.y = y;
        y += set(device, paragraphs[i]);
    }
    return y > top.y ? y - top.y + 0.4 * size : 0;
}

/* Returns its height. Part of a query would make another maze, so a long one is left out whole. */
static double fit_caption(Task *task, PageDevice *device, PageItem *item, Box slot)
{
    double most = MOST_FOR_CAPTION * box_size(slot).y;
    double height = set_caption(device, paragraph_measure, item, slot.least, box_size(slot));
    if (height > most && item->caption.query) {
        task_warn(task, NOTICE("query_left_out", .parameter = "caption"),
                  "The query is too long for the caption, and is left out. Use a larger paper, or "
                  "fewer to a page.");
        item->caption.query = NULL;
        height = set_caption(device, paragraph_measure, item, slot.least, box_size(slot));
    }
    return fmin(height, most);
}

double page_item_scale(const Scene *scene, Vector room)
{
    return fmin(room.x / box_size(scene->box).x, room.y / box_size(scene->box).y);
}

/*
 * Returns the scale. Words have their least size in points, so their size in the scene depends on
 * the scale; but they take room, which changes the scale. Each correction overshoots a little, so
 * that this ends.
 */
static double fit_words(Scene *scene, Vector room)
{
    enum { MOST_CORRECTIONS = 6 };
    double scale = page_item_scale(scene, room);
    for (int corrections = 0; corrections < MOST_CORRECTIONS; corrections++) {
        scene->smallest_text = 1.03 * SMALLEST_TYPE / scale;
        scene_arrange(scene);
        scale = page_item_scale(scene, room);
        if (scene->smallest_text * scale >= SMALLEST_TYPE)
            break;
    }
    return scale;
}

static double fit(Scene *scene, bool fixed_walls, Vector room)
{
    double scale = page_item_scale(scene, room);
    if (!fixed_walls)
        scene->wall_width =
            fmin(scene->wall_width, scene->look->wall_weight * BOLDEST_WALL / scale);
    scene->wall_width = fmax(scene->wall_width, THINNEST_PRINTED_LINE / fmax(scale, SMALLEST_CELL));
    scale = fit_words(scene, room);
    /* The words are too long for the place, even in the smallest type. */
    if (scene->smallest_text * scale < SMALLEST_TYPE &&
        scene->mark_style.markers == MARKERS_WORDS) {
        scene->mark_style.markers = MARKERS_ARROWS;
        scene->mark_style.words[MARK_START] = scene->mark_style.words[MARK_GOAL] = NULL;
        scene->smallest_text = 0;
        scene_arrange(scene);
        scale = fit_words(scene, room);
    }
    /* A little over, so that rounding in the file cannot take it under. */
    scene->thinnest_line = 1.005 * THINNEST_PRINTED_LINE / fmax(scale, SMALLEST_CELL);
    return scale;
}

static void warn_of_size(Task *task, const PageItem *item, double scale)
{
    if (scale < SMALLEST_CELL)
        task_warn(task, NOTICE("lines_too_thin"),
                  "A maze has so many cells for its place that its lines are under %.2f pt. Use a "
                  "larger paper, or fewer to a page.",
                  THINNEST_PRINTED_LINE);
    if (item->is_to_solve && scale * scene_room(&item->scene) < NARROWEST_FOR_A_PENCIL)
        task_warn(task, NOTICE("passages_too_narrow"),
                  "The passages are under 2 mm wide, which is too narrow for a pencil. Use fewer "
                  "cells, a larger paper, or fewer to a page.");
    for (size_t end = 0; end < COUNT_OF(item->scene.marks); end++)
        art_check_resolution(task, &item->scene.mark_style.art[end],
                             scale * box_size(item->scene.marks[end].art).x);
}

static bool draw_maze(Task *task, PageDevice *device, const Scene *scene, Vector corner,
                      double scale, double panel)
{
    Pen *pen = device->pen;
    if (scene->caveat)
        device->caveat = scene->caveat;
    device->place(device, vector_step(corner, scene->box.least, -scale), scale);
    if (!scene->palette.is_clear) {
        pen_begin(pen, (Ink){"floor", scene->palette.floor, true, panel / scale});
        pen_box(pen, box_grown(scene->box, panel / scale / 2));
        pen->end(pen);
    }
    bool ok = scene_draw(task, scene, pen);
    device->place(device, (Vector){0, 0}, 1);
    return ok;
}

bool page_item_draw(Task *task, PageDevice *device, PageItem item, Box slot)
{
    Vector whole = box_size(slot);
    double panel = item.has_panel && !item.scene.palette.is_clear ? PANEL_MARGIN : 0;
    double caption_height = fit_caption(task, device, &item, slot);
    Vector room = {whole.x - 2 * panel, whole.y - caption_height - 2 * panel};
    double scale = fit(&item.scene, item.fixed_walls, room);
    warn_of_size(task, &item, scale);
    if (!device->pen)
        return task_ok(task);

    /* The maze sits a little above the middle, where the eye expects it. All that are nearly square
     * are placed as if they had one height, so that captions side by side are level. */
    Vector size = vector_step((Vector){0, 0}, box_size(item.scene.box), scale);
    double height = fmax(size.y, fmin(1.15 * room.x, room.y));
    Vector top = {box_middle(slot).x,
                  slot.least.y + 0.42 * (room.y - (size.y > 0.7 * height ? height : size.y))};
    set_caption(device, paragraph_draw, &item, top, whole);
    return draw_maze(task, device, &item.scene,
                     (Vector){top.x - size.x / 2, top.y + caption_height + panel}, scale, panel);
}
