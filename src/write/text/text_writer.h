/* A square maze as characters, in one of several styles. */
#pragma once

#include "draw/canvas.h"
#include "write/report.h"

struct TextStyle {
    const char *name;
    void (*write)(const Report *report, const Presentation *presentation, const Canvas *canvas,
                  Buffer *out);
    bool takes_chars; /* wall_char, floor_char and path_char apply */
    unsigned needs;   /* abilities of the grid */
    const char *summary;
};

/* Ends with a row that has no name; the first is the default. */
extern const TextStyle text_styles[];

bool write_text(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
