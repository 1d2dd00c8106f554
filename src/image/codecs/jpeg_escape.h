/* Makes libjpeg jump back on an error, rather than print and exit. */
#pragma once

#include <setjmp.h>
#include <stdio.h>

/* These need stdio.h first. */
#include <jerror.h>
#include <jpeglib.h>

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf back;
} JpegEscape;

static inline void jpeg_escape(j_common_ptr jpeg)
{
    longjmp(((JpegEscape *)(void *)jpeg->err)->back, 1);
}

static inline struct jpeg_error_mgr *jpeg_escape_init(JpegEscape *escape)
{
    jpeg_std_error(&escape->manager)->error_exit = jpeg_escape;
    return &escape->manager;
}
