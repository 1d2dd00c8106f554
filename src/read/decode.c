/* Peels off what does not change a maze: the text's encoding, and a Markdown fence. */
#include "read/decode.h"

#include "image/image.h"
#include "read/sheet/rows.h"

#define DOS_END_OF_FILE 0x1A

static bool refuse_kind(Task *task, const char *kind)
{
    return task_fail_with(
        task, FACTS(ERROR_UNSUPPORTED_MEDIA, .reason = "file_kind_unread", .value = kind),
        "The body is %s, which is not read. Send JSON, text, or a picture as PNG or "
        "JPEG: export it, or take a screenshot.",
        kind);
}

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
        SIGNATURE(0, "%PDF-", "a PDF document"),
        SIGNATURE(0, "PK\x03\x04", "a zip archive or a spreadsheet (save it as CSV)"),
        SIGNATURE(0, "PK\x05\x06", "a zip archive"),
        SIGNATURE(0, "\xD0\xCF\x11\xE0", "an Office document (save it as CSV)"),
        SIGNATURE(0, "\x1F\x8B", "a gzip archive"),
        SIGNATURE(0, "\x28\xB5\x2F\xFD", "a Zstandard archive"),
        SIGNATURE(0, "7z\xBC\xAF", "a 7-Zip archive"),
        SIGNATURE(0, "II*\0", "a TIFF picture"),
        SIGNATURE(0, "MM\0*", "a TIFF picture"),
        SIGNATURE(0, "\x93NUMPY", "a binary NumPy file (use numpy.savetxt)"),
        SIGNATURE(0, "\xFF\xFE\0\0", "UTF-32 text"),
        SIGNATURE(0, "{\\rtf", "an RTF document"),
        SIGNATURE(0, "<svg", "an SVG picture"),
        SIGNATURE(0, "<?xml", "an XML or SVG document"),
        SIGNATURE(0, "<!DOCTYPE", "an HTML or XML document"),
        SIGNATURE(0, "<!doctype", "an HTML document"),
        SIGNATURE(0, "<html", "an HTML document"),
        SIGNATURE(4, "ftyp", "a HEIC or AVIF picture, or a video"),
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (body.size > signatures[i].offset &&
            text_starts_with(text_from(body, signatures[i].offset), signatures[i].bytes))
            return refuse_kind(task, signatures[i].kind);
    return true;
}

static uint32_t utf16_unit(Text text, size_t at, size_t high)
{
    return (uint32_t)(uint8_t)text.data[at + high] << 8 | (uint8_t)text.data[at + 1 - high];
}

/* `high` is the place of each unit's high byte. */
static bool from_utf16(Task *task, Text *body, size_t high)
{
    char *utf8 = task_alloc(task, body->size / 2 + 1, 3);
    if (!utf8)
        return false;
    size_t size = 0;
    for (size_t at = 0; at + 1 < body->size; at += 2) {
        uint32_t character = utf16_unit(*body, at, high);
        uint32_t next = at + 3 < body->size ? utf16_unit(*body, at + 2, high) : 0;
        if (character >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        size += text_put_char(utf8 + size, character);
    }
    *body = (Text){utf8, size};
    return true;
}

static bool to_utf8(Task *task, Text *body)
{
    for (size_t high = 0; high < 2 && body->size >= 4; high++) {
        uint32_t first = utf16_unit(*body, 0, high), second = utf16_unit(*body, 2, high);
        bool unmarked = first && second && first < 0x80 && second < 0x80;
        if (first == 0xFEFF || unmarked) {
            if (!from_utf16(task, body, high))
                return false;
            break;
        }
    }
    while (text_starts_with(*body, TEXT("\xEF\xBB\xBF")))
        *body = text_from(*body, 3);
    body->size -= body->size && body->data[body->size - 1] == DOS_END_OF_FILE;
    return true;
}

static bool looks_binary(Text body)
{
    enum { ENOUGH = 512 };
    Text head = {body.data, MIN(body.size, ENOUGH)};
    if (text_starts_with(text_trim(head), TEXT("{")) ||
        text_starts_with(text_trim(head), TEXT("[")))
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
    reading->start = reading->goals = reading->via = reading->locks = reading->gaps =
        reading->notes = (Buffer){.task = task};
    reading->whole = reading->body = body;
    if (is_image(body))
        return true;
    /* Markup may follow a byte order mark or a blank line. */
    if (!check_kind(task, body) || !to_utf8(task, &body) || !check_kind(task, text_trim(body)))
        return false;
    if (looks_binary(body))
        return refuse_kind(task, "binary data of an unknown kind");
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
