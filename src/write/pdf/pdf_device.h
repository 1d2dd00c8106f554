/* A page device that writes a PDF file. */
#pragma once

#include "draw/page/page_device.h"

/* It belongs to the task, and appends to `out`. NULL if the task has failed. */
PageDevice *pdf_device_create(Task *task, const char *title, Buffer *out);
