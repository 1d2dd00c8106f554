/*
 * Where a decoder puts its rows. They are turned, shrunk and converted as they come, so a large
 * picture is never held at full size in full colour.
 */
#pragma once

#include "base/task.h"
#include "image/bitmap.h"
#include "image/grey_sink.h"
#include "image/image_file.h"
#include "image/pixels.h"

enum { UPRIGHT = 1, PALETTE_SIZE = 256 };

#define ENDS_TOO_SOON "the file ends too soon"

typedef struct {
    uint8_t red, green, blue, opacity;
} Rgba;

typedef struct {
    Task *task;
    enum { WANT_SIZE, WANT_TONES, WANT_GREYS, WANT_COLORS } wanted;
    uint64_t max_pixels;  /* in the file */
    uint64_t most_pixels; /* in the result */
    Image image;
    const char *title; /* of the format, for errors */

    Bitmap bitmap; /* has the result's size, even if that is of tones */
    uint8_t *tones;
    GreySink *sink; /* takes the greys, which are not kept */
    bool is_sink_done;
    uint64_t *sums; /* of each block's channels and pixels, while shrinking */
    unsigned orientation, halvings;
    ptrdiff_t origin;       /* the result's index of the file's first pixel */
    ptrdiff_t across, down; /* its steps for the file's x and y */
    size_t unchecked;       /* pixels since the last look at the clock */

    Rgba palette[PALETTE_SIZE];
    uint8_t palette_tones[PALETTE_SIZE];
    uint16_t palette_greys[PALETTE_SIZE];
} Decoding;

/* Pixels of one row, from `left` on and `spacing` apart, as they are stored in the file. */
typedef struct {
    size_t y, count, left, spacing;
} Strip;

static inline Strip whole_row(size_t y, size_t width)
{
    return (Strip){y, width, 0, 1};
}

/*
 * Checks the stored size and chooses `bitmap.shrink`; `orientation` is EXIF's. False if the decoder
 * is to stop.
 */
bool decoding_declare(Decoding *decoding, uint64_t width, uint64_t height, unsigned orientation);

/* Allocates the result. The decoder itself divides the sides by `own_shrink`, rounding up. */
bool decoding_begin(Decoding *decoding, uint32_t own_shrink);

/* Call after filling `palette`. */
void decoding_use_palette(Decoding *decoding);

/* Each pixel must be put exactly once. These are false once the task or the sink has to stop. */
bool decoding_put(Decoding *decoding, Strip strip, const Rgba *pixels);
bool decoding_put_indexed(Decoding *decoding, Strip strip, const uint8_t *indexes);

void decoding_finish(Decoding *decoding);

/* `reason` completes "The JPEG cannot be read: …". Yields false. */
bool decoding_fail(const Decoding *decoding, const char *reason);
