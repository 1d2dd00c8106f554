/* gzip for a reply, which may be sent in parts. */
#pragma once

#include "base/buffer.h"

/* What has been compressed so far. It begins as zeros. */
typedef struct {
    bool has_begun;
    uint32_t checksum, size;
} GzipStream;

/* Appends the next part. If the buffer's task fails, the stream is as it was. */
bool gzip_stream_put(GzipStream *stream, Text plain, bool is_last, Buffer *packed);
