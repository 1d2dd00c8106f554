/* Windows bitmaps: every header since OS/2's, with palettes, bit fields or run lengths. */
#include "image/codecs/bytes.h"
#include "image/codecs/codecs.h"

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40, HEADER_WITH_OPACITY = 56 };
enum { PLAIN, RUNS_OF_8, RUNS_OF_4, BIT_FIELDS, BIT_FIELDS_WITH_OPACITY = 6 };

typedef struct {
    Decoding *decoding;
    Text file, data;
    size_t header, width, height;
    bool top_down;
    uint32_t depth, compression, masks[4];
} BmpReader;

static uint32_t field(const BmpReader *bmp, size_t offset, size_t size)
{
    return bytes_number(bmp->file, FILE_HEADER + offset, size, false);
}

static void read_header(BmpReader *bmp)
{
    bool core = bmp->header == CORE_HEADER;
    int64_t height = core ? (int64_t)field(bmp, 6, 2) : (int32_t)field(bmp, 8, 4);
    bmp->width = field(bmp, 4, core ? 2 : 4);
    bmp->top_down = height < 0;
    bmp->height = (size_t)(height < 0 ? -height : height);
    bmp->depth = field(bmp, core ? 10 : 14, 2);
    bmp->compression = core ? PLAIN : field(bmp, 16, 4);

    static const uint32_t usual[2][4] = {{0xFF0000, 0xFF00, 0xFF, 0}, {0x7C00, 0x3E0, 0x1F, 0}};
    memcpy(bmp->masks, usual[bmp->depth == 16], sizeof bmp->masks);
    bool has_opacity =
        bmp->header >= HEADER_WITH_OPACITY || bmp->compression == BIT_FIELDS_WITH_OPACITY;
    for (size_t i = 0; bmp->compression >= BIT_FIELDS && i < 3U + has_opacity; i++)
        bmp->masks[i] = field(bmp, INFO_HEADER + 4 * i, 4);
}

static bool is_known_kind(const BmpReader *bmp)
{
    uint32_t depth = bmp->depth;
    switch (bmp->compression) {
    case PLAIN:
        return depth == 24 || (depth <= 32 && __builtin_popcount(depth) == 1);
    case RUNS_OF_8:
        return depth == 8;
    case RUNS_OF_4:
        return depth == 4;
    case BIT_FIELDS:
    case BIT_FIELDS_WITH_OPACITY:
        return depth == 16 || depth == 32;
    default:
        return false;
    }
}

static void take_palette(const BmpReader *bmp)
{
    size_t entry = bmp->header == CORE_HEADER ? 3 : 4;
    for (size_t i = 0; i < 1U << bmp->depth; i++) {
        Color color = field(bmp, bmp->header + i * entry, 3);
        bmp->decoding->palette[i] = (Rgba){color_channel(color, 0), color_channel(color, 1),
                                           color_channel(color, 2), UINT8_MAX};
    }
    decoding_use_palette(bmp->decoding);
}

static Strip row_at(const BmpReader *bmp, size_t stored)
{
    return whole_row(bmp->top_down ? stored : bmp->height - 1 - stored, bmp->width);
}

static uint8_t index_at(const char *bytes, size_t x, uint32_t depth)
{
    size_t bit = x * depth;
    return (uint8_t)((uint8_t)bytes[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1));
}

static uint8_t channel_of(uint32_t pixel, uint32_t mask)
{
    if (!mask)
        return UINT8_MAX;
    uint64_t most = mask >> __builtin_ctz(mask), value = (pixel & mask) >> __builtin_ctz(mask);
    return (uint8_t)(most == UINT8_MAX ? value : value * UINT8_MAX / most);
}

static bool read_plain(const BmpReader *bmp)
{
    size_t used = (bmp->width * bmp->depth + 7) / 8, stride = (used + 3) / 4 * 4;
    if (bmp->data.size < used || (bmp->data.size - used) / stride < bmp->height - 1)
        return decoding_fail(bmp->decoding, ENDS_TOO_SOON);
    Rgba *row = task_alloc(bmp->decoding->task, bmp->width, sizeof *row);
    bool ok = row && decoding_begin(bmp->decoding, 1);
    for (size_t y = 0, size = bmp->depth / 8; ok && y < bmp->height; y++) {
        Text bytes = text_from(bmp->data, y * stride);
        for (size_t x = 0; x < bmp->width; x++) {
            uint32_t pixel = bytes_number(bytes, x * size, size, false);
            row[x] =
                bmp->depth <= 8
                    ? bmp->decoding->palette[index_at(bytes.data, x, bmp->depth)]
                    : (Rgba){channel_of(pixel, bmp->masks[0]), channel_of(pixel, bmp->masks[1]),
                             channel_of(pixel, bmp->masks[2]), channel_of(pixel, bmp->masks[3])};
        }
        ok = decoding_put(bmp->decoding, row_at(bmp, y), row);
    }
    return ok;
}

/* False if the data ends before the picture does. What it skips keeps the first colour. */
static bool expand_runs(const BmpReader *bmp, uint8_t *indexes)
{
    enum { END_OF_ROW, END_OF_PICTURE, SKIP };
    size_t x = 0, y = 0, steps = 0;
    for (Text rest = bmp->data; y < bmp->height;) {
        if (rest.size < 2 || task_interrupted(bmp->decoding->task, steps++))
            return false;
        size_t repeats = (uint8_t)rest.data[0], code = (uint8_t)rest.data[1];
        size_t count = repeats ? repeats : code;
        size_t extra = repeats || code < SKIP ? 0
                       : code == SKIP         ? 2
                                              : (count * bmp->depth + 15) / 16 * 2;
        if (rest.size < 2 + extra)
            return false;
        if (repeats || code > SKIP) {
            for (size_t i = 0; i < count && x < bmp->width; i++)
                indexes[y * bmp->width + x++] =
                    repeats ? index_at(rest.data + 1, i % (8 / bmp->depth), bmp->depth)
                            : index_at(rest.data + 2, i, bmp->depth);
        } else if (code == SKIP) {
            x += (uint8_t)rest.data[2];
            y += (uint8_t)rest.data[3];
        } else {
            x = 0;
            y = code == END_OF_ROW ? y + 1 : bmp->height;
        }
        rest = text_from(rest, 2 + extra);
    }
    return true;
}

static bool read_runs(const BmpReader *bmp)
{
    Decoding *decoding = bmp->decoding;
    uint8_t *indexes = task_zalloc(decoding->task, bmp->width, bmp->height);
    bool ok = indexes && (expand_runs(bmp, indexes) || decoding_fail(decoding, ENDS_TOO_SOON)) &&
              decoding_begin(decoding, 1);
    for (size_t y = 0; ok && y < bmp->height; y++)
        ok = decoding_put_indexed(decoding, row_at(bmp, y), indexes + y * bmp->width);
    task_free(decoding->task, indexes);
    return ok;
}

bool bmp_decode(Decoding *decoding, Text file)
{
    BmpReader bmp = {decoding, file, .header = bytes_number(file, FILE_HEADER, 4, false)};
    size_t data_at = bytes_number(file, 10, 4, false);
    if (file.size < FILE_HEADER + MAX(bmp.header, CORE_HEADER) || file.size < data_at)
        return decoding_fail(decoding, ENDS_TOO_SOON);
    bmp.data = text_from(file, data_at);
    read_header(&bmp);
    if (!is_known_kind(&bmp))
        return decoding_fail(decoding, "its depth or compression is of an unknown kind");
    if (!decoding_declare(decoding, bmp.width, bmp.height, UPRIGHT))
        return false;
    if (bmp.depth <= 8)
        take_palette(&bmp);
    bool has_runs = bmp.compression == RUNS_OF_8 || bmp.compression == RUNS_OF_4;
    return has_runs ? read_runs(&bmp) : read_plain(&bmp);
}
