#include "image/codecs/jpeg_encoder.h"

#include "image/codecs/jpeg_escape.h"

#define CHUNK_SIZE 4096

typedef struct {
    struct jpeg_compress_struct jpeg;
    JpegEscape escape;
    struct jpeg_destination_mgr destination;
    JOCTET chunk[CHUNK_SIZE];
    Buffer *out;
} JpegWriter;

static void begin_chunk(j_compress_ptr jpeg)
{
    JpegWriter *writer = jpeg->client_data;
    writer->destination.next_output_byte = writer->chunk;
    writer->destination.free_in_buffer = CHUNK_SIZE;
}

static boolean put_full_chunk(j_compress_ptr jpeg)
{
    JpegWriter *writer = jpeg->client_data;
    buffer_append(writer->out, writer->chunk, CHUNK_SIZE);
    begin_chunk(jpeg);
    return TRUE;
}

static void put_last_chunk(j_compress_ptr jpeg)
{
    JpegWriter *writer = jpeg->client_data;
    buffer_append(writer->out, writer->chunk, CHUNK_SIZE - writer->destination.free_in_buffer);
}

static bool encode(Task *task, JpegWriter *writer, const Bitmap *bitmap, int quality)
{
    j_compress_ptr jpeg = &writer->jpeg;
    if (setjmp(writer->escape.back))
        return false;
    jpeg_create_compress(jpeg);
    jpeg->dest = &writer->destination;
    jpeg->image_width = bitmap->width;
    jpeg->image_height = bitmap->height;
    jpeg->input_components = sizeof(Color);
    jpeg->in_color_space = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? JCS_EXT_BGRX : JCS_EXT_XRGB;
    jpeg_set_defaults(jpeg);
    if (bitmap_is_grey(bitmap))
        jpeg_set_colorspace(jpeg, JCS_GRAYSCALE);
    jpeg_set_quality(jpeg, quality, TRUE);
    jpeg_start_compress(jpeg, TRUE);
    for (size_t y = 0; y < bitmap->height; y++) {
        if (!task_continue(task))
            return false;
        jpeg_write_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)(bitmap->colors + y * bitmap->width)}, 1);
    }
    jpeg_finish_compress(jpeg);
    return true;
}

bool jpeg_encode(Task *task, const Bitmap *bitmap, int quality, Buffer *out)
{
    JpegWriter writer = {.destination = {.init_destination = begin_chunk,
                                         .empty_output_buffer = put_full_chunk,
                                         .term_destination = put_last_chunk},
                         .out = out};
    writer.jpeg.client_data = &writer;
    writer.jpeg.err = jpeg_escape_init(&writer.escape);
    bool ok = encode(task, &writer, bitmap, quality);
    jpeg_destroy_compress(&writer.jpeg);
    return (ok && task_ok(task)) ||
           task_fail(task, ERROR_OUT_OF_MEMORY, "The JPEG could not be written.");
}
