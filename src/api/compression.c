#include "api/compression.h"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#define SMALLEST_TO_COMPRESS 256

/* libdeflate is three times as fast as zlib, but cannot be interrupted. */
#define MOST_AT_ONCE ((size_t)24 << 20)
#define NANOS_A_BYTE 2
#define PIECE ((size_t)256 << 10)

enum { UNLISTED = -1, FULL_WEIGHT = 1000 };

/* In thousandths, from what follows a coding's semicolon. */
static int weight_of(Text parameter)
{
    text_split(&parameter, '=');
    Text number = text_trim(parameter);
    if (!number.size || (number.data[0] != '0' && number.data[0] != '.'))
        return FULL_WEIGHT;
    text_split(&number, '.');
    int weight = 0;
    for (size_t i = 0; i < 3; i++)
        weight =
            weight * 10 + (i < number.size && is_digit(number.data[i]) ? number.data[i] - '0' : 0);
    return weight;
}

bool compression_is_wanted(const Request *request)
{
    int gzip = UNLISTED, identity = UNLISTED, others = 0;
    for (Text list = request->accept_encoding; list.size;) {
        Text parameter = text_split(&list, ',');
        Text coding = text_split(&parameter, ';');
        if (text_is_keyword(coding, "gzip") || text_is_keyword(coding, "x-gzip"))
            gzip = MAX(gzip, weight_of(parameter));
        else if (text_is_keyword(coding, "identity"))
            identity = weight_of(parameter);
        else if (text_is_keyword(coding, "*"))
            others = weight_of(parameter);
    }
    gzip = gzip == UNLISTED ? others : gzip;
    return gzip > 0 && gzip >= (identity == UNLISTED ? others : identity);
}

static bool is_compressible(const char *type)
{
    return strcmp(type, "image/png") != 0 && strcmp(type, "application/pdf") != 0;
}

/* Both ways return false, with the task still sound, if their library has no memory. */
static bool pack_at_once(Text plain, Buffer *packed)
{
    size_t room = libdeflate_gzip_compress_bound(NULL, plain.size);
    struct libdeflate_compressor *compressor =
        buffer_reserve(packed, room) ? libdeflate_alloc_compressor(1) : NULL;
    if (!compressor)
        return false;
    packed->size = libdeflate_gzip_compress(compressor, plain.data, plain.size, packed->data, room);
    libdeflate_free_compressor(compressor);
    return true;
}

static bool pack_in_pieces(Text plain, Buffer *packed)
{
    enum { USUAL_MEMORY = 8, WITH_GZIP_FRAME = 16 };
    z_stream stream = {.next_in = (const Bytef *)plain.data};
    if (!buffer_reserve(packed, plain.size / 2) ||
        deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + WITH_GZIP_FRAME, USUAL_MEMORY,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return false;
    bool is_done = false;
    while (!is_done && task_continue(packed->task) && buffer_reserve(packed, PIECE / 4)) {
        size_t left = plain.size - stream.total_in;
        stream.avail_in = (uInt)MIN(left, PIECE);
        stream.next_out = (Bytef *)packed->data + packed->size;
        stream.avail_out = PIECE / 4;
        deflate(&stream, left <= PIECE ? Z_FINISH : Z_NO_FLUSH);
        buffer_commit(packed, (char *)stream.next_out);
        is_done = left <= PIECE && stream.avail_out > 0;
    }
    deflateEnd(&stream);
    return is_done;
}

void compression_apply(Call *call, Buffer *body)
{
    Task *task = &call->result.task;
    bool is_stream = call->response.continues || call->gzip.has_begun;
    if ((!is_stream && body->size < SMALLEST_TO_COMPRESS) || call->response.is_compressed ||
        !compression_is_wanted(&call->request) || !is_compressible(call->response.content_type))
        return;
    task_keep_only(task, body->data);
    Buffer packed = {.task = task};
    if (!task_expect_work(task, (Nanos)body->size * NANOS_A_BYTE) ||
        !(is_stream
              ? gzip_stream_put(&call->gzip, buffer_text(body), !call->response.continues, &packed)
              : (body->size <= MOST_AT_ONCE ? pack_at_once : pack_in_pieces)(buffer_text(body),
                                                                             &packed)))
        return;
    response_add(&call->response, "Content-Encoding", "gzip");
    if (is_stream) { /* nothing may fail now that the part has been counted */
        *body = packed;
        return;
    }
    /* A copy that just fits, since it may wait long for a slow reader. */
    buffer_free(body);
    buffer_append(body, packed.data, packed.size);
}
