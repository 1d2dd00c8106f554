#include "api/compression.h"

#include <libdeflate.h>

#define SMALLEST_TO_COMPRESS 256

bool compression_is_wanted(const Request *request)
{
    bool by_wildcard = false;
    for (Text list = request->accept_encoding; list.size;) {
        Text weight = text_split(&list, ',');
        Text coding = text_split(&weight, ';');
        bool wanted = text_trim(weight).size == 0;
        for (size_t i = 0; i < weight.size; i++)
            wanted |= weight.data[i] >= '1' && weight.data[i] <= '9';
        if (text_is_keyword(coding, "gzip") || text_is_keyword(coding, "x-gzip"))
            return wanted;
        by_wildcard |= wanted && text_is_keyword(coding, "*");
    }
    return by_wildcard;
}

static bool is_compressible(const char *type)
{
    /* libdeflate has no streaming mode, so a batch goes as it is. */
    return strcmp(type, "image/png") != 0 && strcmp(type, "application/pdf") != 0 &&
           strcmp(type, "application/x-ndjson") != 0;
}

void compression_apply(Call *call, Buffer *body)
{
    Task *task = &call->task;
    if (body->size < SMALLEST_TO_COMPRESS || !compression_is_wanted(&call->request) ||
        !is_compressible(call->response.content_type))
        return;
    task_keep_only(task, body->data);
    Buffer packed = {.task = task};
    size_t room = libdeflate_gzip_compress_bound(NULL, body->size);
    if (!buffer_reserve(&packed, room))
        return;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    if (!compressor)
        return;
    packed.size = libdeflate_gzip_compress(compressor, body->data, body->size, packed.data, room);
    libdeflate_free_compressor(compressor);
    /* A copy that just fits, since it may wait long for a slow reader. */
    buffer_free(body);
    buffer_append(body, packed.data, packed.size);
    response_add(&call->response, "Content-Encoding", "gzip");
}
