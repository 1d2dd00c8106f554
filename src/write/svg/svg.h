/* A maze as an SVG picture, whose text the viewer sets in a font of its own. */
#pragma once

#include "write/report.h"

bool write_svg(Task *task, const Report *report, const Presentation *presentation, Buffer *out);

/* Refuses, in the parameter's name, the characters that XML cannot hold. */
bool svg_check_text(Task *task, Typeface typeface, const char *parameter, Text text);
