#include "read/formats/tiled/layer_data.h"

#include "base/base64.h"
#include "base/decimal.h"
#include "read/formats/tiled/decompress.h"

typedef struct {
    Reading *reading;
    const TiledNode *layer, *holder; /* the layer itself holds the data, or a chunk does */
    TileBlock block;
    size_t size; /* in tiles */
} DataReader;

#define refuse(self, code, format, ...)                                                            \
    reading_fail((self)->reading, (self)->holder->where, code, "", "The layer \"%s\" " format,     \
                 text_excerpt(tiled_text((self)->layer, TILED_NAME)).text, __VA_ARGS__)

static bool check_count(const DataReader *self, size_t count)
{
    return count == self->size ||
           refuse(self, ERROR_INVALID_MAZE, "has %zu tiles, but %s is %u by %u.", count,
                  self->holder == self->layer ? "the map" : "this chunk of it", self->block.width,
                  self->block.height);
}

static bool read_numbers(const DataReader *self, Text rest)
{
    size_t count = 0;
    for (rest = text_trim(rest); rest.size; count++) {
        int64_t gid = 0;
        /* Most are one digit. */
        if (rest.size > 1 && rest.data[1] == ',' && is_digit(rest.data[0])) {
            gid = rest.data[0] - '0';
            rest = text_from(rest, 2);
        } else {
            Text word = text_trim(text_split(&rest, ','));
            if (!decimal_parse_whole(word, &gid) || gid < 0 || gid > UINT32_MAX)
                return refuse(self, ERROR_INVALID_MAZE, "has \"%s\", which is not a tile's id.",
                              text_excerpt(word).text);
        }
        if (count < self->size)
            self->block.gids[count] = (uint32_t)gid & TILED_ID_BITS;
        if (task_interrupted(self->reading->task, count))
            return false;
    }
    return check_count(self, count);
}

static bool from_base64(const DataReader *self, Text text, Buffer *bytes)
{
    Text stray;
    return base64_decode(text, bytes, &stray) &&
           (!stray.size || refuse(self, ERROR_MALFORMED_BODY, "has \"%s\" in its base64.",
                                  text_excerpt(stray).text));
}

static bool unpack(const DataReader *self, Text packed, Text method)
{
    static const char *const names[] = {
        [COMPRESSION_ZLIB] = "zlib", [COMPRESSION_GZIP] = "gzip", [COMPRESSION_ZSTD] = "zstd"};
    for (Compression known = 0; known < COUNT_OF(names); known++)
        if (text_equals(method, names[known]))
            return decompress(self->reading->task, known, packed, self->block.gids,
                              self->size * sizeof(uint32_t)) ||
                   refuse(self, ERROR_MALFORMED_BODY,
                          "is damaged: its %s data does not unpack to %u by %u tiles.",
                          names[known], self->block.width, self->block.height);
    return refuse(self, ERROR_MALFORMED_BODY,
                  "has the compression \"%s\", which is not zlib, gzip or zstd.",
                  text_excerpt(method).text);
}

static bool read_base64(const DataReader *self, Text text)
{
    Buffer bytes = {.task = self->reading->task};
    Text method = tiled_text(self->layer, TILED_COMPRESSION);
    if (!from_base64(self, text, &bytes) ||
        !(method.size ? unpack(self, buffer_text(&bytes), method)
                      : check_count(self, bytes.size / sizeof(uint32_t))))
        return false;
    const uint8_t *at = method.size ? (const void *)self->block.gids : bytes.data;
    for (size_t i = 0; i < self->size; i++, at += sizeof(uint32_t))
        self->block.gids[i] =
            (at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24) &
            TILED_ID_BITS;
    buffer_free(&bytes);
    return true;
}

/* `frame` has the block's place and size. */
static bool read_block(DataReader *self, const TiledNode *frame, Buffer *blocks)
{
    Task *task = self->reading->task;
    TileBlock *block = &self->block;
    *block =
        (TileBlock){{(int32_t)tiled_number(frame, TILED_X), (int32_t)tiled_number(frame, TILED_Y)},
                    (uint32_t)MAX(tiled_number(frame, TILED_WIDTH), 0),
                    (uint32_t)MAX(tiled_number(frame, TILED_HEIGHT), 0)};
    if (!reading_check_size(self->reading, (uint64_t)block->width * block->height))
        return false;
    self->size = (size_t)block->width * block->height;
    block->gids = task_alloc(task, self->size + 1, sizeof(uint32_t));
    if (!block->gids)
        return false;
    Text data = tiled_text(self->holder, TILED_DATA);
    Text encoding = tiled_text(self->layer, TILED_ENCODING);
    bool is_base64 = text_equals(encoding, "base64");
    if (encoding.size && !is_base64 && !text_equals(encoding, "csv"))
        return refuse(self, ERROR_MALFORMED_BODY,
                      "has the encoding \"%s\", which is not csv or base64.",
                      text_excerpt(encoding).text);
    return (is_base64 ? read_base64 : read_numbers)(self, data) &&
           buffer_append(blocks, block, sizeof *block) && task_continue(task);
}

bool layer_data_read(Reading *reading, const TiledNode *map, const TiledNode *layer, Buffer *blocks)
{
    DataReader self = {reading, layer, layer};
    /* A layer of an infinite map has no chunks while it is empty. */
    if (!layer->children &&
        (tiled_text(layer, TILED_DATA).size || !tiled_is_true(map, TILED_INFINITE)))
        return read_block(&self, map, blocks);
    for (self.holder = layer->children; self.holder; self.holder = self.holder->next)
        if (self.holder->kind == TILED_CHUNK && !read_block(&self, self.holder, blocks))
            return false;
    return true;
}
