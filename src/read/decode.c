/* Peels off what does not change a maze: the text's encoding, and a Markdown fence. */
#include "read/decode.h"

#include "image/signature.h"
#include "read/formats/tiled/tiled_reader.h"
#include "read/sheet/rows.h"

#include <iconv.h>

#define DOS_END_OF_FILE 0x1A

static bool refuse_kind(Task *task, const char *kind)
{
    return task_fail_with(
        task, FACTS(ERROR_UNSUPPORTED_MEDIA, .reason = "file_kind_unread", .value = kind),
        "The body is %s, which is not read. Send JSON, text, or a picture as PNG, "
        "JPEG, SVG or PDF: export it, or take a screenshot.",
        kind);
}

/* Refuses by name the files that people may well send, and that no reader takes. */
static bool check_kind(Task *task, Text body)
{
#define SIGNATURE(offset, bytes, kind)                                                             \
    {                                                                                              \
        offset, {bytes, sizeof(bytes) - 1}, kind                                                   \
    }
    static const struct {
        size_t offset;
        Text bytes;
        const char *kind;
    } signatures[] = {
        SIGNATURE(0, "PK\x03\x04", "a zip archive or a spreadsheet (save it as CSV)"),
        SIGNATURE(0, "PK\x05\x06", "a zip archive"),
        SIGNATURE(0, "\xD0\xCF\x11\xE0", "an Office document (save it as CSV)"),
        SIGNATURE(0, "\x1F\x8B", "a gzip archive"),
        SIGNATURE(0, "\x28\xB5\x2F\xFD", "a Zstandard archive"),
        SIGNATURE(0, "7z\xBC\xAF", "a 7-Zip archive"),
        SIGNATURE(0, "II*\0", "a TIFF picture"),
        SIGNATURE(0, "MM\0*", "a TIFF picture"),
        SIGNATURE(0, "\x93NUMPY", "a binary NumPy file (use numpy.savetxt)"),
        SIGNATURE(0, "\xFF\xFE\0\0", "UTF-32 text (save it as UTF-8)"),
        SIGNATURE(0, "\0\0\xFE\xFF", "UTF-32 text (save it as UTF-8)"),
        SIGNATURE(0, "{\\rtf", "an RTF document"),
        SIGNATURE(0, "<?xml", "an XML document"),
        SIGNATURE(0, "<!DOCTYPE", "an HTML or XML document"),
        SIGNATURE(0, "<!doctype", "an HTML document"),
        SIGNATURE(0, "<html", "an HTML document"),
        SIGNATURE(4, "ftyp", "a HEIC or AVIF picture, or a video"),
    };
    if (vector_format_of(body) || tmx_is_map(body))
        return true;
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (body.size > signatures[i].offset &&
            text_starts_with(text_from(body, signatures[i].offset), signatures[i].bytes))
            return refuse_kind(task, signatures[i].kind);
    return true;
}

/* The body begins with a byte order mark, which iconv follows and drops. */
static bool from_utf16(Task *task, Text *body)
{
    /* Two bytes of UTF-16 become at most three of UTF-8. */
    size_t in_left = body->size, out_left = body->size / 2 * 3;
    char *utf8 = task_alloc(task, out_left, 1), *out = utf8, *in = (char *)body->data;
    if (!utf8)
        return false;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return refuse_kind(task, "UTF-16 text that this system cannot convert (save it as UTF-8)");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left)
        return task_fail_with(
            task,
            FACTS(ERROR_MALFORMED_BODY, .reason = "utf16_damaged", .remedy = REMEDY_KEEP_BYTES),
            "The body begins as UTF-16 text, but is cut off or damaged after %zu bytes.",
            body->size - in_left);
    *body = (Text){utf8, (size_t)(out - utf8)};
    return true;
}

/* Text is UTF-8, unless a byte order mark says that it is UTF-16. */
static bool to_utf8(Task *task, Text *body)
{
    bool is_utf16 =
        text_starts_with(*body, TEXT("\xFF\xFE")) || text_starts_with(*body, TEXT("\xFE\xFF"));
    if (is_utf16 && !from_utf16(task, body))
        return false;
    /* A program that takes a byte order mark for text writes another before it. */
    while (text_starts_with(*body, TEXT("\xEF\xBB\xBF")))
        *body = text_from(*body, 3);
    body->size -= body->size && body->data[body->size - 1] == DOS_END_OF_FILE;
    return true;
}

/* Whether there are control characters near the top, such as the NULs in UTF-16. */
static bool looks_binary(Text body)
{
    enum { NEAR_THE_TOP = 512 };
    Text head = {body.data, MIN(body.size, NEAR_THE_TOP)}, start = text_trim(head);
    /* In JSON a stray one is left to the scanner, which says where it is. */
    if (start.size > 1 && (start.data[0] == '{' || start.data[0] == '[') && start.data[1])
        return false;
    for (size_t i = 0; i < head.size; i++)
        if ((uint8_t)head.data[i] < '\t' || (head.data[i] > '\r' && head.data[i] < DOS_END_OF_FILE))
            return true;
    return false;
}

/* Where there is a fenced block near the top, the maze is its content. */
static Text within_fence(Text body)
{
    enum { NEAR_THE_TOP = 2048 };
    Text head = {body.data, MIN(body.size, NEAR_THE_TOP)};
    if (!text_contains(head, TEXT("```")))
        return body;
    const char *content = NULL;
    for (Text rest = body; rest.size;) {
        Text line = rows_take_line(&rest);
        if (!text_starts_with(text_trim(line), TEXT("```")))
            continue;
        if (content)
            return (Text){content, (size_t)(line.data - content)};
        content = rest.data;
    }
    return body;
}

bool decode_body(Reading *reading, Task *task, Text body, const ReadOptions *options)
{
    *reading = (Reading){.task = task, .options = options, .rule = NO_RULE_CHOICE};
    reading->ends[START].points = reading->ends[GOAL].points = reading->via = reading->locks =
        reading->notes = reading->signs = reading->gaps = (Buffer){.task = task};
    reading->whole = reading->body = body;
    if (is_image(body) || vector_format_of(body) == VECTOR_PDF)
        return true;
    /* Markup may follow a byte order mark or a blank line. */
    if (!check_kind(task, body) || !to_utf8(task, &body) || !check_kind(task, text_trim(body)))
        return false;
    if (looks_binary(body))
        return refuse_kind(
            task, "binary data, or UTF-16 text without a byte order mark (save it as UTF-8)");
    reading->whole = body;
    reading->body = within_fence(body);
    reading->is_text = true;
    size_t above = (size_t)(reading->body.data - body.data);
    reading_add_note(reading, (Text){body.data, above});
    reading_add_note(reading, text_from(body, above + reading->body.size));
    return text_trim(reading->body).size > 0 ||
           task_fail_with(task, FACTS(ERROR_EMPTY_BODY, .remedy = REMEDY_SUPPLY_BODY),
                          "The body is empty.");
}
