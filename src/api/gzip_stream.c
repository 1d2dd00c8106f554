/*
 * A part is cut into slices, each of which is deflated by itself and ends on a byte. So idle cores
 * can share them, and a stream that waits holds no compressor. Together they are one gzip member,
 * since many clients read only the first.
 */
#include "api/gzip_stream.h"

#include "base/team.h"

#include <libdeflate.h>
#include <limits.h>
#include <zlib.h>

/* A slice is less than twice this. */
#define LEAST_SLICE ((size_t)64 << 10)

typedef struct {
    Text plain;
    size_t count, slice_size;
    bool is_last;
} Slices;

/* The bits of zlib's data_type. */
enum { UNUSED_BITS = 63, IN_LAST_BLOCK = 64, AT_END_OF_BLOCK = 128 };

/*
 * libdeflate can only end its data for good. This lets more follow: it clears the bit that marks
 * the last block, and adds an empty one that ends on a byte. The only way to find a block is to
 * inflate those before it, and even so this takes two thirds of the time that zlib needs to
 * deflate.
 */
static bool leave_open(Buffer *out, size_t from, size_t plain_size)
{
    enum { BLOCK_HEAD_BITS = 3 };
    static const uint8_t empty_block[] = {0, 0, 0, 0xFF, 0xFF};
    uint8_t *packed = (uint8_t *)out->data + from;
    uint8_t *dropped = task_alloc(out->task, plain_size + 1, 1);
    z_stream stream = {packed, (uInt)(out->size - from), .next_out = dropped, (uInt)plain_size + 1};
    if (!dropped || inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        return false;
    bool is_sound = true;
    size_t block = 0, end = 0; /* in bits */
    while (is_sound && !(stream.data_type & IN_LAST_BLOCK)) {
        is_sound = inflate(&stream, Z_BLOCK) == Z_OK && stream.data_type & AT_END_OF_BLOCK;
        block = end;
        end = stream.total_in * CHAR_BIT - (size_t)(stream.data_type & UNUSED_BITS);
    }
    inflateEnd(&stream);
    task_free(out->task, dropped);
    if (!is_sound)
        return false;
    size_t spare_bits = -end % CHAR_BIT, head_fits = spare_bits >= BLOCK_HEAD_BITS;
    packed[block / CHAR_BIT] &= (uint8_t) ~(1U << block % CHAR_BIT);
    packed[(end - 1) / CHAR_BIT] &= (uint8_t)(UINT8_MAX >> spare_bits);
    return buffer_append(out, empty_block + head_fits, sizeof empty_block - head_fits);
}

static bool deflate_onto(Buffer *out, Text plain)
{
    size_t room = libdeflate_deflate_compress_bound(NULL, plain.size);
    char *at = buffer_reserve(out, room);
    struct libdeflate_compressor *compressor = at ? libdeflate_alloc_compressor(1) : NULL;
    if (!compressor)
        return false;
    out->size += libdeflate_deflate_compress(compressor, plain.data, plain.size, at, room);
    libdeflate_free_compressor(compressor);
    return true;
}

static void pack_slice(void *context, Member *member, size_t item)
{
    const Slices *slices = context;
    Text plain = text_from(slices->plain, MIN(item * slices->slice_size, slices->plain.size));
    plain.size = MIN(plain.size, slices->slice_size);
    size_t from = member->out.size;
    bool is_last = slices->is_last && item + 1 == slices->count;
    if ((item && !task_continue(&member->task)) || !deflate_onto(&member->out, plain) ||
        (!is_last && !leave_open(&member->out, from, plain.size)))
        task_report(&member->task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                    "There is no memory to compress the reply.");
}

static bool pack_slices(Text plain, bool is_last, Buffer *packed)
{
    size_t count = MAX(plain.size / LEAST_SLICE, 1);
    Slices slices = {plain, count, plain.size / count + 1, is_last};
    Team team;
    if (!team_begin(&team, packed->task, count))
        return false;
    size_t done = team_run(&team, count, pack_slice, &slices);
    for (size_t i = 0; i < done; i++)
        buffer_append(packed, team_output(&team, i).data, team_output(&team, i).size);
    return team_end(&team);
}

static void put_little_endian(Buffer *out, uint32_t number)
{
    for (unsigned shift = 0; shift < 32; shift += 8)
        buffer_append(out, &(uint8_t){(uint8_t)(number >> shift)}, 1);
}

bool gzip_stream_put(GzipStream *stream, Text plain, bool is_last, Buffer *packed)
{
    static const char header[] = {0x1F, (char)0x8B, Z_DEFLATED, 0, 0, 0, 0, 0, 0, 3};
    uint32_t checksum = libdeflate_crc32(stream->checksum, plain.data, plain.size);
    uint32_t size = stream->size + (uint32_t)plain.size;
    buffer_append(packed, header, stream->has_begun ? 0 : sizeof header);
    if (pack_slices(plain, is_last, packed) && is_last) {
        put_little_endian(packed, checksum);
        put_little_endian(packed, size);
    }
    if (task_ok(packed->task))
        *stream = (GzipStream){true, checksum, size};
    return task_ok(packed->task);
}
