#pragma once

#include "base/task.h"

#include <cairo.h>

/* Selects the built-in font. */
bool font_use(Task *task, cairo_t *cairo);
