#include "read/formats/tiled/decompress.h"

#include <libdeflate.h>
#include <zstd.h>

bool decompress(Task *task, Compression compression, Text packed, void *out, size_t size)
{
    if (!task_expect_slow(task))
        return false;
    /* Given all its output at once, it needs no window of the size that the data may ask for. */
    if (compression == COMPRESSION_ZSTD)
        return ZSTD_decompress(out, size, packed.data, packed.size) == size;
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    if (!inflater)
        return task_fail_with(task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                              "There is no memory to spare for unpacking a layer.");
    enum libdeflate_result result =
        (compression == COMPRESSION_GZIP ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
            inflater, packed.data, packed.size, out, size, NULL);
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS;
}
