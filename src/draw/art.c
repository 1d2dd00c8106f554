#include "draw/art.h"

#include "draw/geometry.h"
#include "draw/glyph_outlines.h"

/* Pixels to an inch: what printers ask for. */
#define PRINT_RESOLUTION 300

Vector art_size(const Art *art, double size)
{
    Vector own = box_size(art->extent);
    return vector_step((Vector){0, 0}, own, size / fmax(own.x, own.y));
}

Box art_fit(const Art *art, Box room)
{
    Vector own = box_size(art->extent), middle = box_middle(room);
    double scale = fmin(box_size(room).x / own.x, box_size(room).y / own.y);
    return (Box){vector_step(middle, own, -scale / 2), vector_step(middle, own, scale / 2)};
}

void art_draw(Task *task, const Art *art, Box box, Color color, const char *id, Pen *pen)
{
    if (art->picture) {
        PlacedImage image = *art->picture;
        image.box = box;
        pen->image(pen, image);
        return;
    }
    double em = box_size(box).x / box_size(art->extent).x;
    Label label = {art->emoji, vector_step(box.least, art->extent.least, -em), em, color};
    outlines_draw_emoji(task, label, id, pen);
}

void art_check_resolution(Task *task, const Art *art, double width)
{
    /* Rounded, so that a picture made for this very page passes. */
    if (art->picture && round(art->picture->bitmap.width / (width / 72)) < PRINT_RESOLUTION)
        task_warn(task,
                  NOTICE("picture_coarse", .parameter = art->parameter, .limit = PRINT_RESOLUTION),
                  "The picture for %s is printed at under %d dpi, and may look coarse. Use one "
                  "with more pixels.",
                  art->parameter, PRINT_RESOLUTION);
}
