/* The styles of text. Each appends the canvas to `out`, whose task takes any error. */
#pragma once

#include "draw/canvas.h"
#include "write/report.h"

void text_write_hash(const Report *report, const Presentation *presentation, const Canvas *canvas,
                     Buffer *out);
void text_write_squares(const Report *report, const Presentation *presentation,
                        const Canvas *canvas, Buffer *out);
void text_write_lines(const Report *report, const Presentation *presentation, const Canvas *canvas,
                      Buffer *out);
void text_write_box(const Report *report, const Presentation *presentation, const Canvas *canvas,
                    Buffer *out);
void text_write_table(const Report *report, const Presentation *presentation, const Canvas *canvas,
                      Buffer *out);
