#include "write/png/png_frame.h"

/* The source of a Raster whose rows are those of another, with margins round them. */
typedef struct {
    const Raster *inner;
    uint32_t top;
    size_t left, length; /* of the inner rows, in bytes */
    uint8_t *blank, *row;
} FramedRows;

static const uint8_t *next_row(void *source, uint32_t y)
{
    const FramedRows *frame = source;
    const Raster *inner = frame->inner;
    if (y - frame->top >= inner->height)
        return frame->blank;
    memcpy(frame->row + frame->left, inner->row(inner->source, y - frame->top), frame->length);
    return frame->row;
}

/* `inner` must outlive the result. */
static bool frame_around(Task *task, const Raster *inner, uint32_t width, uint32_t height,
                         uint32_t margin, Raster *framed)
{
    size_t depth = inner->palette ? 1 : sizeof(Color);
    FramedRows *frame = task_alloc(task, 1, sizeof *frame);
    uint8_t *rows = task_alloc(task, 2 * (size_t)width, depth), index = (uint8_t)margin;
    if (!frame || !rows)
        return false;
    for (size_t x = 0; x < 2 * (size_t)width; x++)
        memcpy(rows + x * depth, inner->palette ? (void *)&index : &margin, depth);
    *frame = (FramedRows){inner,
                          (height - inner->height) / 2,
                          (width - inner->width) / 2 * depth,
                          inner->width * depth,
                          rows,
                          rows + width * depth};
    *framed = *inner;
    framed->width = width;
    framed->height = height;
    framed->row = next_row;
    framed->source = frame;
    return true;
}

bool png_encode_framed(Task *task, const Presentation *presentation, const Raster *drawing,
                       uint32_t margin, Buffer *out)
{
    uint32_t width = presentation->frame_width, height = presentation->frame_height;
    if (!width)
        return png_encode(task, drawing, out);
    if (drawing->width > width || drawing->height > height)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "pixels",
                             "The maze takes %u by %u pixels %s, which is more than pixels=%ux%u.",
                             drawing->width, drawing->height,
                             presentation->cell ? "with that cell" : "at the least", width, height);
    Raster framed;
    return frame_around(task, drawing, width, height, margin, &framed) &&
           png_encode(task, &framed, out);
}
