/* Rows of pixels to a PNG file, through libpng. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

typedef struct {
    uint32_t width, height;
    const Color *palette; /* with one, a pixel is a byte; without, a 32-bit Color */
    unsigned palette_size;
    const uint8_t *(*row)(void *source, uint32_t y); /* called for each row in turn */
    void *source;
    const char *caveat;     /* may be NULL; see image_file.h */
    unsigned clear_entries; /* a bit for each of the palette's first eight that is transparent */
    bool has_alpha;         /* without a palette: the top byte of a pixel is its opacity */
} Raster;

/* It points to the bitmap, and has no caveat. */
Raster raster_of_bitmap(Bitmap *bitmap);

bool png_encode(Task *task, const Raster *raster, Buffer *out);

/* The same for a picture that has noise, rather than flat colour. */
bool png_encode_photograph(Task *task, const Raster *raster, Buffer *out);
