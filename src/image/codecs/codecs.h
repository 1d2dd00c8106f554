/* The decoders. Each declares the size, and then puts the rows; see decoding.h. */
#pragma once

#include "image/codecs/decoding.h"

typedef struct {
    const char *name, *title;
    bool (*recognizes)(Text bytes);
    /* False when it has stopped early: with the task's error, or as only the size was wanted. */
    bool (*decode)(Decoding *decoding, Text file);
} Codec;

bool is_png(Text bytes);
bool png_decode(Decoding *decoding, Text file);

bool is_jpeg(Text bytes);
bool jpeg_decode(Decoding *decoding, Text file);

bool is_gif(Text bytes);
bool gif_decode(Decoding *decoding, Text file);

bool is_bmp(Text bytes);
bool bmp_decode(Decoding *decoding, Text file);

bool is_webp(Text bytes);
bool webp_decode(Decoding *decoding, Text file);

bool is_netpbm(Text bytes);
bool netpbm_decode(Decoding *decoding, Text file);
