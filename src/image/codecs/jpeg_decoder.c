/* JPEG, through libjpeg, which can shrink a picture as it decodes. */
#include "image/codecs/bytes.h"
#include "image/codecs/codecs.h"
#include "image/codecs/exif.h"
#include "image/codecs/jpeg_escape.h"

#define EXIF_MARKER (JPEG_APP0 + 1)

/* Real files have about ten. Each costs a pass over the whole picture, however short it is. */
#define MOST_SCANS 100

typedef struct {
    struct jpeg_decompress_struct jpeg;
    JpegEscape escape;
    struct jpeg_progress_mgr progress;
    Decoding *decoding;
    Task library_memory; /* is charged with what the library allocates */
    unsigned orientation;
} JpegReader;

/* Reads the segment where it lies: the library would keep a copy of every one, uncounted. */
static boolean read_exif(j_decompress_ptr jpeg)
{
    JpegReader *reader = jpeg->client_data;
    Text rest = {(const char *)jpeg->src->next_input_byte, jpeg->src->bytes_in_buffer};
    size_t length = bytes_number(rest, 0, 2, true);
    Text segment = {rest.data + 2, length - 2}, label = TEXT("Exif\0\0");
    if (length < 2 || length > rest.size)
        ERREXIT(jpeg, JWRN_JPEG_EOF);
    else if (!reader->orientation && text_starts_with(segment, label))
        reader->orientation = exif_orientation(text_from(segment, label.size));
    jpeg->src->skip_input_data(jpeg, (long)length);
    return TRUE;
}

/* The library paints what is missing gray, and only warns. That could hide walls. */
static void on_message(j_common_ptr common, int level)
{
    const JpegReader *reader = common->client_data;
    int code = common->err->msg_code;
    bool lacks_only_its_end = !reader->jpeg.progressive_mode && reader->jpeg.output_scanline > 0;
    if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                      code == JWRN_MUST_RESYNC || (code == JWRN_JPEG_EOF && !lacks_only_its_end)))
        jpeg_escape(common);
}

static void on_progress(j_common_ptr common)
{
    const JpegReader *reader = common->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS)
        decoding_fail(reader->decoding, "it has too many scans");
    if (!task_continue(reader->decoding->task))
        jpeg_escape(common);
}

/*
 * What the library will allocate: some rows of blocks or, if there are several scans, all the
 * picture's coefficients.
 */
static size_t library_bytes(j_decompress_ptr jpeg)
{
    enum { FIXED = 1 << 16, PER_COLUMN = 256 };
    size_t bytes = FIXED + PER_COLUMN * (size_t)jpeg->image_width;
    for (int i = 0; jpeg_has_multiple_scans(jpeg) && i < jpeg->num_components; i++)
        bytes += sizeof(JBLOCK) * jpeg->comp_info[i].width_in_blocks *
                 jpeg->comp_info[i].height_in_blocks;
    return bytes;
}

/* Adobe's files, which are nearly all that are in CMYK, store the inks inverted. */
static void cmyk_to_rgb(Rgba *row, size_t count, bool inverted)
{
    unsigned flip = inverted ? 0 : UINT8_MAX;
    for (Rgba *pixel = row; pixel < row + count; pixel++) {
        unsigned light = pixel->opacity ^ flip;
        *pixel = (Rgba){(uint8_t)((pixel->red ^ flip) * light / 255),
                        (uint8_t)((pixel->green ^ flip) * light / 255),
                        (uint8_t)((pixel->blue ^ flip) * light / 255), UINT8_MAX};
    }
}

static bool read_rows(JpegReader *reader)
{
    enum { MOST_OWN_SHRINK = 8, INKS = 4 };
    j_decompress_ptr jpeg = &reader->jpeg;
    Decoding *decoding = reader->decoding;
    jpeg->scale_num = 1;
    jpeg->scale_denom = MIN(decoding->bitmap.shrink, MOST_OWN_SHRINK);
    jpeg->out_color_space = jpeg->num_components == INKS ? JCS_CMYK : JCS_EXT_RGBA;
    Rgba *row = task_alloc(decoding->task, jpeg->image_width, sizeof *row);
    if (!row || !task_charge(&reader->library_memory, library_bytes(jpeg)) ||
        !decoding_begin(decoding, jpeg->scale_denom))
        return false;
    jpeg_start_decompress(jpeg);
    for (size_t y = 0; y < jpeg->output_height; y++) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        if (jpeg->num_components == INKS)
            cmyk_to_rgb(row, jpeg->output_width, jpeg->saw_Adobe_marker);
        if (!decoding_put(decoding, whole_row(y, jpeg->output_width), row))
            return false;
    }
    return true;
}

static bool explain(JpegReader *reader)
{
    char reason[JMSG_LENGTH_MAX];
    int code = reader->escape.manager.msg_code;
    reader->escape.manager.format_message((j_common_ptr)&reader->jpeg, reason);
    bool cut_off = code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER;
    return decoding_fail(reader->decoding, cut_off ? ENDS_TOO_SOON : reason);
}

static bool decode(JpegReader *reader, Text file)
{
    j_decompress_ptr jpeg = &reader->jpeg;
    if (setjmp(reader->escape.back))
        return explain(reader);
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, (const unsigned char *)file.data, file.size);
    jpeg_set_marker_processor(jpeg, EXIF_MARKER, read_exif);
    jpeg_read_header(jpeg, TRUE);
    return decoding_declare(reader->decoding, jpeg->image_width, jpeg->image_height,
                            MAX(reader->orientation, UPRIGHT)) &&
           read_rows(reader);
}

bool jpeg_decode(Decoding *decoding, Text file)
{
    JpegReader reader = {.progress.progress_monitor = on_progress, .decoding = decoding};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_escape_init(&reader.escape);
    reader.jpeg.err->emit_message = on_message;
    decoding->image.lossy = true;
    task_begin_part(&reader.library_memory, decoding->task);
    bool ok = decode(&reader, file);
    jpeg_destroy_decompress(&reader.jpeg);
    return task_end_part(&reader.library_memory, decoding->task) && ok;
}
