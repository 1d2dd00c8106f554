/* A page device that draws one page as SVG, for a browser that cannot show a PDF within a page. */
#pragma once

#include "draw/page/page_device.h"

/*
 * It belongs to the task, and appends to `out`. NULL if the task has failed. Pages count from 1,
 * and `finish` fails if there was no such page.
 */
PageDevice *preview_device_create(Task *task, const char *title, uint32_t page, Buffer *out);
