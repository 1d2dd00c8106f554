/* PBM, PGM and PPM, as text (P1 to P3) or bytes (P4 to P6), and PAM (P7). */
#include "image/codecs/bytes.h"
#include "image/codecs/codecs.h"

typedef struct {
    Decoding *decoding;
    Text rest;
    bool is_text, is_bits; /* among bits, 1 is black */
    uint64_t width, height, channels, most;
} NetpbmReader;

static void skip_blanks(Text *rest)
{
    for (bool in_comment = false; rest->size; *rest = text_from(*rest, 1)) {
        char next = rest->data[0];
        in_comment = next == '#' || (in_comment && !is_line_break(next));
        if (!in_comment && !is_blank(next))
            return;
    }
}

static Text take_word(Text *rest, size_t longest)
{
    skip_blanks(rest);
    Text word = {rest->data, 0};
    while (word.size < MIN(rest->size, longest) && !is_blank(word.data[word.size]) &&
           word.data[word.size] != '#')
        word.size++;
    *rest = text_from(*rest, word.size);
    return word;
}

static bool take_number(NetpbmReader *reader, size_t longest, uint64_t *number)
{
    Text word = take_word(&reader->rest, longest);
    return (word.size && text_to_number(word, number)) ||
           decoding_fail(reader->decoding,
                         word.size ? "it has something else in place of a number" : ENDS_TOO_SOON);
}

static bool read_named_header(NetpbmReader *reader)
{
    static const char *const names[] = {"WIDTH", "HEIGHT", "DEPTH", "MAXVAL"};
    uint64_t *values[] = {&reader->width, &reader->height, &reader->channels, &reader->most};
    for (size_t words = 0; !task_interrupted(reader->decoding->task, words); words++) {
        Text word = take_word(&reader->rest, SIZE_MAX);
        if (!word.size || text_equals(word, "ENDHDR"))
            return word.size || decoding_fail(reader->decoding, ENDS_TOO_SOON);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            if (text_equals(word, names[i]) && !take_number(reader, SIZE_MAX, values[i]))
                return false;
    }
    return false;
}

static bool read_header(NetpbmReader *reader, char kind)
{
    reader->is_text = kind <= '3';
    reader->is_bits = kind == '1' || kind == '4';
    reader->channels = kind == '3' || kind == '6' ? 3 : 1;
    reader->most = 1;
    if (kind == '7' ? !read_named_header(reader)
                    : !take_number(reader, SIZE_MAX, &reader->width) ||
                          !take_number(reader, SIZE_MAX, &reader->height) ||
                          (!reader->is_bits && !take_number(reader, SIZE_MAX, &reader->most)))
        return false;
    if (!reader->is_text && reader->rest.size)
        reader->rest = text_from(reader->rest, 1);
    return (reader->most && reader->most <= UINT16_MAX && reader->channels &&
            reader->channels <= 4) ||
           decoding_fail(reader->decoding, "its depth or its greatest value is out of range");
}

static size_t sample_size(const NetpbmReader *reader)
{
    return reader->most > UINT8_MAX ? 2 : 1;
}

/* For a text, the least that a row can take. */
static size_t row_size(const NetpbmReader *reader)
{
    if (reader->is_text)
        return reader->width * reader->channels;
    return reader->is_bits ? (reader->width + 7) / 8
                           : reader->width * reader->channels * sample_size(reader);
}

/* The sample that is `index` into the current row, from 0 to 255. */
static bool take_sample(NetpbmReader *reader, size_t index, uint8_t *sample)
{
    uint64_t value = 0;
    if (reader->is_text && !take_number(reader, reader->is_bits ? 1 : SIZE_MAX, &value))
        return false;
    if (!reader->is_text && reader->is_bits)
        value = (uint8_t)reader->rest.data[index / 8] >> (7 - index % 8) & 1;
    else if (!reader->is_text)
        value = bytes_number(reader->rest, index * sample_size(reader), sample_size(reader), true);
    if (value > reader->most)
        return decoding_fail(reader->decoding, "a pixel exceeds the greatest value");
    value = reader->is_bits ? !value : value;
    *sample = (uint8_t)(reader->most == UINT8_MAX ? value : value * UINT8_MAX / reader->most);
    return true;
}

static bool read_row(NetpbmReader *reader, Rgba *row)
{
    size_t channels = reader->channels, colors = channels < 3 ? 1 : 3;
    for (size_t x = 0; x < reader->width; x++) {
        uint8_t samples[4] = {0};
        for (size_t i = 0; i < channels; i++)
            if (!take_sample(reader, x * channels + i, &samples[i]))
                return false;
        row[x] = (Rgba){samples[0], samples[colors / 2], samples[colors - 1],
                        channels > colors ? samples[colors] : UINT8_MAX};
    }
    if (!reader->is_text)
        reader->rest = text_from(reader->rest, row_size(reader));
    return true;
}

bool netpbm_decode(Decoding *decoding, Text file)
{
    NetpbmReader reader = {decoding, .rest = text_from(file, 2)};
    if (!read_header(&reader, file.data[1]) ||
        !decoding_declare(decoding, reader.width, reader.height, UPRIGHT))
        return false;
    if (reader.rest.size / MAX(reader.height, 1) < row_size(&reader))
        return decoding_fail(decoding, ENDS_TOO_SOON);
    Rgba *row = task_alloc(decoding->task, reader.width, sizeof *row);
    bool ok = row && decoding_begin(decoding, 1);
    for (size_t y = 0; ok && y < reader.height; y++)
        ok = read_row(&reader, row) && decoding_put(decoding, whole_row(y, reader.width), row);
    return ok;
}
