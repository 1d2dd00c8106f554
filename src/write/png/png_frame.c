#include "write/png/png_frame.h"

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

bool frame_around(Task *task, const Raster *inner, uint32_t width, uint32_t height, uint32_t margin,
                  Raster *framed)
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
