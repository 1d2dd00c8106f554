/*
 * A part is cut into slices, each of which is deflated by itself and ends on a byte. So idle cores
 * can share them, the deadline is checked between them, and a stream that waits holds no
 * compressor. Together they are one gzip member, since many clients read only the first.
 *
 * ISA-L deflates them. libdeflate cannot leave its data open for more, and zlib is far slower.
 */
#include "api/gzip_stream.h"

#include "base/team.h"

#include <endian.h>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

/* A slice is less than twice this. */
#define LEAST_SLICE ((size_t)64 << 10)

/* More than the heads of the blocks in which a slice is stored, if it cannot be made smaller. */
#define MOST_GROWTH 64

typedef struct {
    Text plain;
    size_t count, slice_size;
    bool is_last;
} Slices;

static void deflate_onto(Buffer *out, Text plain, bool is_last)
{
    struct isal_zstream stream;
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.flush = FULL_FLUSH;
    stream.end_of_stream = is_last;
    stream.next_in = (uint8_t *)plain.data;
    stream.avail_in = (uint32_t)plain.size;
    stream.avail_out = stream.avail_in + MOST_GROWTH;
    stream.next_out = (uint8_t *)buffer_reserve(out, stream.avail_out);
    if (!stream.next_out)
        return;
    if (isal_deflate_stateless(&stream) == COMP_OK)
        buffer_commit(out, (char *)stream.next_out);
    else
        task_report(out->task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                    "There is no room to compress the reply.");
}

static void pack_slice(void *context, Member *member, size_t item)
{
    const Slices *slices = context;
    Text plain = text_from(slices->plain, MIN(item * slices->slice_size, slices->plain.size));
    plain.size = MIN(plain.size, slices->slice_size);
    /* The first goes unchecked, so that a stream can still say that it ran out of time. */
    if (!item || task_continue(&member->task))
        deflate_onto(&member->out, plain, slices->is_last && item + 1 == slices->count);
}

bool gzip_stream_put(GzipStream *stream, Text plain, bool is_last, Buffer *packed)
{
    /* RFC 1952: the magic number, deflate, no flags, no time, and Unix. */
    static const uint8_t header[] = {0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3};
    GzipStream after = {true,
                        crc32_gzip_refl(stream->checksum, (const uint8_t *)plain.data, plain.size),
                        stream->size + (uint32_t)plain.size};
    uint32_t trailer[] = {htole32(after.checksum), htole32(after.size)};

    size_t count = MAX(plain.size / LEAST_SLICE, 1);
    Team team;
    if (!team_begin(&team, packed->task, count))
        return false;
    size_t done = team_run(&team, count, pack_slice,
                           &(Slices){plain, count, plain.size / count + 1, is_last});
    /* Room that just fits, since the reply may wait long for a slow reader. */
    size_t size = sizeof header + sizeof trailer;
    for (size_t i = 0; i < done; i++)
        size += team_output(&team, i).size;
    if (done == count && buffer_reserve(packed, size)) {
        buffer_append(packed, header, stream->has_begun ? 0 : sizeof header);
        for (size_t i = 0; i < count; i++)
            buffer_append(packed, team_output(&team, i).data, team_output(&team, i).size);
        buffer_append(packed, trailer, is_last ? sizeof trailer : 0);
    }
    if (team_end(&team))
        *stream = after;
    return task_ok(packed->task);
}
