/* SVG and PDF, which are read by drawing them as a picture that image.h can open. */
#pragma once

#include "base/task.h"
#include "base/text.h"

typedef struct {
    Text file;
    uint32_t page; /* of a PDF, from 1 */
    uint32_t side; /* the longer one, in pixels; 0 for the size that shows its lines well */
} VectorRequest;

/* The picture's file belongs to the task. It has at most 8,192 pixels a side. */
bool vector_draw(Task *task, VectorRequest request, Text *picture);
