/* Glyphs as filled outlines, for a pen that cannot set text itself, and for emoji as drawings. */
#pragma once

#include "draw/font.h"

void outlines_draw_label(Font *font, Label label, Pen *pen);

/* What the emoji's drawing covers, in ems from its baseline. Fails if there is none. */
bool outlines_measure_emoji(Task *task, const char *parameter, const char *emoji, Box *ink);

/* The label's text is the emoji, and its `align` is 0. `id` names the layer. */
void outlines_draw_emoji(Task *task, Label label, const char *id, Pen *pen);
