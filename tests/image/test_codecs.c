/* The files are made by the formats' own libraries, or byte by byte, and not by our encoders. */
#include "base/buffer.h"
#include "image/image.h"
#include "support/photograph.h"

#include <stdio.h>

#include <gif_lib.h>
#include <jpeglib.h>
#include <png.h>
#include <webp/encode.h>

/* Three by two blocks, each of its own colour. */
enum { BLOCK = 16, WIDTH = 3 * BLOCK, HEIGHT = 2 * BLOCK, BLOCKS = 6 };
static const Color colors[BLOCKS] = {0x000000, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFFFFFF};

static uint8_t block_at(size_t x, size_t y)
{
    return (uint8_t)(y / BLOCK * 3 + x / BLOCK);
}

static const uint8_t *rgb_pixels(void)
{
    static uint8_t pixels[HEIGHT][WIDTH][3];
    for (size_t y = 0; y < HEIGHT; y++)
        for (size_t x = 0; x < WIDTH; x++)
            for (unsigned channel = 0; channel < 3; channel++)
                pixels[y][x][channel] = color_channel(colors[block_at(x, y)], channel);
    return pixels[0][0];
}

static Text kept(void *bytes, size_t size)
{
    Text copy = {memcpy(task_alloc(test_task(), size, 1), bytes, size), size};
    free(bytes);
    return copy;
}

/* The blocks that a picture shows, as digits, with '/' between the rows. */
static const char *blocks_of(const Bitmap *bitmap)
{
    const char *shown = "";
    size_t side = BLOCK / bitmap->shrink;
    for (size_t y = side / 2; y < bitmap->height; y += side) {
        shown = test_format("%s%s", shown, y > side ? "/" : "");
        for (size_t x = side / 2; x < bitmap->width; x += side) {
            Color color = bitmap->colors[y * bitmap->width + x];
            char digit = '?';
            for (size_t i = 0; i < BLOCKS; i++)
                if (((color ^ colors[i]) & 0xE0E0E0) == 0)
                    digit = (char)('0' + i);
            shown = test_format("%s%c", shown, digit);
        }
    }
    return shown;
}

static Text jpeg_file(bool progressive, bool cmyk, int orientation)
{
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = cmyk ? 4 : 3;
    jpeg.in_color_space = cmyk ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    if (progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    JOCTET big[] = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0";
    JOCTET little[] = "Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0";
    big[25] = little[24] = (JOCTET)orientation;
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, orientation % 2 ? big : little, sizeof big);
    for (size_t y = 0; y < HEIGHT; y++) {
        JSAMPLE row[WIDTH * 4];
        memset(row, UINT8_MAX, sizeof row);
        for (size_t x = 0; x < WIDTH; x++)
            memcpy(row + x * (size_t)jpeg.input_components, rgb_pixels() + 3 * (y * WIDTH + x), 3);
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return kept(bytes, size);
}

static Text webp_file(bool lossless)
{
    uint8_t *bytes = NULL;
    size_t size = lossless ? WebPEncodeLosslessRGB(rgb_pixels(), WIDTH, HEIGHT, 3 * WIDTH, &bytes)
                           : WebPEncodeRGB(rgb_pixels(), WIDTH, HEIGHT, 3 * WIDTH, 95, &bytes);
    return kept(bytes, size);
}

static int append_gif(GifFileType *gif, const GifByteType *bytes, int size)
{
    return buffer_append(gif->UserData, bytes, (size_t)size) ? size : 0;
}

static Text gif_file(bool interlaced)
{
    Buffer file = {.task = test_task()};
    GifColorType palette[8] = {{0}};
    for (size_t i = 0; i < BLOCKS; i++)
        palette[i] = (GifColorType){color_channel(colors[i], 0), color_channel(colors[i], 1),
                                    color_channel(colors[i], 2)};
    GifFileType *gif = EGifOpen(&file, append_gif, NULL);
    EGifPutScreenDesc(gif, WIDTH, HEIGHT, 8, 0, &(ColorMapObject){8, 3, false, palette});
    EGifPutImageDesc(gif, 0, 0, WIDTH, HEIGHT, interlaced, NULL);
    static const size_t passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    for (size_t pass = interlaced; pass < (interlaced ? COUNT_OF(passes) : 1); pass++)
        for (size_t y = passes[pass][0]; y < HEIGHT; y += passes[pass][1])
            for (size_t x = 0; x < WIDTH; x++)
                EGifPutPixel(gif, block_at(x, y));
    EGifCloseFile(gif, NULL);
    return buffer_text(&file);
}

static void put_little(Buffer *file, uint32_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer_append(file, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
}

static Text bmp_file(uint32_t depth, bool runs, bool top_down)
{
    Buffer file = {.task = test_task()};
    uint32_t palette = depth <= 8 ? BLOCKS : 0, height = top_down ? (uint32_t)-HEIGHT : HEIGHT;
    const uint32_t header[] = {
        0, 0, 54 + 4 * palette, 40, WIDTH, height, depth << 16 | 1, runs ? 8 / depth : 0, 0,
        0, 0, palette,          0};
    buffer_put(&file, "BM");
    for (size_t i = 0; i < COUNT_OF(header) + palette; i++)
        put_little(&file, i < COUNT_OF(header) ? header[i] : colors[i - COUNT_OF(header)], 4);
    for (size_t row = 0; row < HEIGHT; row++) {
        for (size_t x = 0; x < WIDTH; x += runs ? BLOCK : MAX(8 / depth, 1)) {
            uint32_t block = block_at(x, top_down ? row : HEIGHT - 1 - row), color = colors[block];
            uint32_t packed = (color >> 9 & 0x7C00) | (color >> 6 & 0x3E0) | (color >> 3 & 0x1F);
            put_little(&file, BLOCK, runs);
            put_little(&file,
                       depth == 4    ? block * 0x11
                       : depth == 8  ? block
                       : depth == 16 ? packed
                                     : color,
                       (depth + 7) / 8);
        }
        put_little(&file, 0, runs ? 2 : 0);
    }
    return buffer_text(&file);
}

static Text netpbm_file(const char *header, const char *low, const char *high, size_t size)
{
    Buffer file = {.task = test_task()};
    buffer_put(&file, header);
    for (size_t i = 0; i < (size_t)3 * WIDTH * HEIGHT; i++)
        buffer_append(&file, rgb_pixels()[i] ? high : low, size);
    return buffer_text(&file);
}

static size_t list_files(Text *list)
{
    const Text files[] = {
        jpeg_file(false, false, 1),
        jpeg_file(true, false, 1),
        jpeg_file(false, true, 1),
        webp_file(true),
        webp_file(false),
        gif_file(false),
        gif_file(true),
        bmp_file(4, false, false),
        bmp_file(8, false, true),
        bmp_file(16, false, false),
        bmp_file(24, false, false),
        bmp_file(32, false, true),
        bmp_file(4, true, false),
        bmp_file(8, true, false),
        netpbm_file("P3\n# a comment\n48 32 7\n", "0 ", "7\n", 2),
        netpbm_file("P6 48 32 255\n", "\0", "\xFF", 1),
        netpbm_file("P6 48 32 1023\n", "\0\0", "\3\xFF", 2),
        netpbm_file("P7\nWIDTH 48\nHEIGHT 32\nDEPTH 3\nMAXVAL 1\nTUPLTYPE RGB\nENDHDR\n", "\0",
                    "\1", 1),
    };
    memcpy(list, files, sizeof files);
    return COUNT_OF(files);
}

enum { MOST_FILES = 32 };

Test(codecs, every_kind_of_file_shows_its_picture_at_every_scale)
{
    Text files[MOST_FILES];
    for (size_t i = 0, count = list_files(files); i < count; i++) {
        for (uint32_t shrink = 1; shrink <= 4; shrink *= 2) {
            Image image;
            Bitmap bitmap;
            cr_assert(image_open(test_task(), files[i], UINT32_MAX, &image) &&
                          image_to_bitmap(test_task(), &image, WIDTH * HEIGHT / (shrink * shrink),
                                          &bitmap),
                      "file %zu: %s", i, test_task()->error.message.detail);
            cr_expect_eq(bitmap.shrink, shrink);
            cr_expect_str_eq(blocks_of(&bitmap), "012/345", "file %zu at 1/%u: %s", i, shrink,
                             blocks_of(&bitmap));
        }
    }
}

static void append_png(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static Text png_file(int orientation)
{
    Buffer file = {.task = test_task()};
    png_byte exif[] = "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    exif[19] = (png_byte)orientation;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_png, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, 8, PNG_COLOR_TYPE_RGB, orientation % 2, 0, 0);
    png_set_eXIf_1(png, info, sizeof exif, exif);
    png_write_info(png, info);
    for (int row = 0, passes = png_set_interlace_handling(png); row < passes * HEIGHT; row++)
        png_write_row(png, rgb_pixels() + (size_t)(row % HEIGHT) * 3 * WIDTH);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return buffer_text(&file);
}

Test(codecs, a_jpeg_or_a_png_is_turned_as_its_exif_data_says)
{
    static const char *const shown[] = {"012/345",  "012/345",  "210/543",  "543/210",  "345/012",
                                        "03/14/25", "30/41/52", "52/41/30", "25/14/03", "012/345"};
    for (int orientation = 0; orientation < (int)COUNT_OF(shown); orientation++) {
        Bitmap bitmap = decode_picture(test_task(), jpeg_file(false, false, orientation));
        cr_expect_str_eq(blocks_of(&bitmap), shown[orientation], "%d", orientation);
        bitmap = decode_picture(test_task(), png_file(orientation));
        cr_expect_str_eq(blocks_of(&bitmap), shown[orientation], "PNG %d", orientation);
    }
}

Test(codecs, a_file_that_is_cut_off_is_refused)
{
    Text files[MOST_FILES];
    for (size_t i = 0, count = list_files(files); i < count; i++) {
        const size_t sizes[] = {13, files[i].size / 2, files[i].size - 20};
        for (size_t j = 0; j < COUNT_OF(sizes); j++)
            expect_problem(api_post((Text){files[i].data, sizes[j]}, "/solve"), 422,
                           "malformed_body", "ends too soon");
    }
}

Test(codecs, the_declared_size_is_checked_first)
{
    Text files[MOST_FILES];
    for (size_t i = 0, count = list_files(files); i < count; i++) {
        Image image;
        cr_expect_not(image_open(test_task(), files[i], WIDTH * HEIGHT - 1, &image));
        cr_expect(task_recover(test_task(), ERROR_MAZE_TOO_LARGE), "file %zu", i);
    }
    expect_problem(api_post(TEXT("P5 4294967296 4294967296 255\n"), "/solve"), 413,
                   "maze_too_large", "4294967296");
}

Test(codecs, a_mask_may_be_in_any_format)
{
    Text files[MOST_FILES];
    for (size_t i = 0, count = list_files(files); i < count; i++) {
        const cJSON *maze = reply_document(api_post(files[i], "/maze?w=3&seed=1"));
        cr_expect_gt(json_number(maze, "grid.1.1"), 0, "file %zu", i);
        cr_expect_eq(json_number(maze, "grid.1.2"), -1, "file %zu", i);
    }
}

Test(codecs, among_bits_one_is_black)
{
    const Text files[] = {TEXT("P1 3 3\n010 010\n000"), TEXT("P4 3 3\n\x40\x40\0")};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        cr_expect_str_eq(json_text(reply_document(api_post(files[i], "/solve")), "grid"),
                         "[[0,1,0],[0,1,0],[0,0,0]]");
}
