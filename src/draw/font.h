/* The measures of the built-in font, for placing text before any pen draws it. */
#pragma once

#include "base/task.h"
#include "base/text.h"
#include "draw/pen.h"

/* Of a line, at a size of 1. */
double font_text_width(Text text);

/* Where its first letter begins. */
double label_left(Label label);

/* Refuses, in the parameter's name, text that the font would not print as it was written. */
bool font_check_text(Task *task, const char *parameter, Text text);

/* Takes from `rest` as much as fits in `width` at a size of 1, breaking only after `separator`. */
Text font_take_line(Text *rest, char separator, double width);
