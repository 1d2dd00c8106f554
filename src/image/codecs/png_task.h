/* What the PNG encoder and decoder share: libpng allocates from a task, and does not print. */
#pragma once

#include "base/task.h"

#include <png.h>
#include <stdio.h>

#define PNG_MESSAGE_SIZE 120

/* Of the text chunk that holds a caveat; see image_file.h. */
#define PNG_CAVEAT_KEYWORD "mazed"

static inline png_voidp png_task_alloc(png_structp png, png_alloc_size_t size)
{
    return task_alloc(png_get_mem_ptr(png), size, 1);
}

static inline void png_task_free(png_structp png, png_voidp memory)
{
    task_free(png_get_mem_ptr(png), memory);
}

/* The error pointer is NULL, or PNG_MESSAGE_SIZE bytes for libpng's reason. */
static inline void png_task_give_up(png_structp png, png_const_charp reason)
{
    char *message = png_get_error_ptr(png);
    if (message)
        snprintf(message, PNG_MESSAGE_SIZE, "%s", reason);
    png_longjmp(png, 1);
}

static inline void png_task_ignore(png_structp png UNUSED, png_const_charp warning UNUSED)
{
}
