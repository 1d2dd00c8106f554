/* The three ways in which Tiled compresses a layer. */
#pragma once

#include "base/task.h"
#include "base/text.h"

typedef enum { COMPRESSION_ZLIB, COMPRESSION_GZIP, COMPRESSION_ZSTD } Compression;

/* False if the task fails, or without an error if the bytes do not unpack to exactly `size`. */
bool decompress(Task *task, Compression compression, Text packed, void *out, size_t size);
