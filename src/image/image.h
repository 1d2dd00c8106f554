/*
 * Picture files of every format that is read: PNG, JPEG, GIF, BMP, WebP and Netpbm.
 *
 * Sizes and pixels are those that a viewer shows, so a JPEG or a PNG is turned as its EXIF data
 * says. A file that declares more than `max_pixels` is refused before anything is allocated, and
 * one that is cut off or damaged is refused too. Of an animated GIF, the first frame is read. What
 * is returned belongs to the task.
 */
#pragma once

#include "base/task.h"
#include "image/bitmap.h"
#include "image/grey_sink.h"
#include "image/image_file.h"
#include "image/pixels.h"
#include "image/signature.h"

/* Reads only the header. */
bool image_open(Task *task, Text file, uint64_t max_pixels, Image *image);

bool image_to_tones(Task *task, const Image *image, Pixels *pixels);

bool image_to_greys(Task *task, const Image *image, GreySink *sink);

/* Halves the picture, up to four times, until it has no more than `most_pixels`. */
bool image_to_bitmap(Task *task, const Image *image, uint64_t most_pixels, Bitmap *bitmap);
