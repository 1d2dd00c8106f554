/* Runs one of the programs that read SVG and PDF, and words its failures. */
#pragma once

#include "base/buffer.h"
#include "image/signature.h"

typedef struct {
    Task *task;
    VectorFormat format;
    Text file;
    /* Of the picture that is expected, or 0. It sizes the first allowance of memory. */
    uint64_t pixels;
} Renderer;

/* Fails, naming what to install, unless this system has the programs for the format. */
bool renderer_check_installed(const Renderer *renderer);

/* Gives the file to a program, and fills the empty `output`. `arguments` end with NULL. */
bool renderer_run(const Renderer *renderer, const char *const *arguments, Buffer *output);

/* `reason` completes "The PDF cannot be read: …". Yields false. */
bool renderer_fail(const Renderer *renderer, Text reason);
