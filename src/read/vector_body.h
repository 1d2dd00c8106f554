/* A body that is SVG or PDF is drawn, and then read as the picture that it makes. */
#pragma once

#include "read/reading.h"

/* Each puts that picture in the body's place, and leaves any other body as it is. */
bool vector_body_draw_mask(Reading *reading);

/* `format` becomes "svg" or "pdf", or else NULL. */
bool vector_body_draw_maze(Reading *reading, const char **format);

/* After a PDF's first page has failed to be read, offers the next, since it may be a title page. */
void vector_body_offer_pages(Task *task, Text body, const ReadOptions *options);
