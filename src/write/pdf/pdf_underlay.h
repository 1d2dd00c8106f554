/*
 * Page content that is not cairo's, laid under what cairo has put on the same pages. It is added to
 * the finished file as an incremental update (ISO 32000-1, 7.5.6).
 */
#pragma once

#include "base/buffer.h"

typedef struct {
    Buffer pieces; /* a record for each, in the order of their pages */
    Buffer packed; /* their compressed text */
} Underlay;

static inline Underlay underlay_begin(Task *task)
{
    return (Underlay){{.task = task}, {.task = task}};
}

/* Adds whole operators, which name no resource, to a page counted from 0. Pages may not go back. */
bool underlay_add(Underlay *underlay, unsigned page, Text content);

/* From `first` on, `pdf` holds a whole PDF 1.4 file from cairo. */
bool underlay_append(const Underlay *underlay, Buffer *pdf, size_t first);
