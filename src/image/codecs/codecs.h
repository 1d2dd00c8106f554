/* The decoders. Each declares the size, and then puts the rows; see decoding.h. */
#pragma once

#include "image/codecs/decoding.h"

/*
 * Each is false when it has stopped early: with the task's error, or as only the size was wanted.
 */
bool png_decode(Decoding *decoding, Text file);
bool jpeg_decode(Decoding *decoding, Text file);
bool gif_decode(Decoding *decoding, Text file);
bool bmp_decode(Decoding *decoding, Text file);
bool webp_decode(Decoding *decoding, Text file);
bool netpbm_decode(Decoding *decoding, Text file);
