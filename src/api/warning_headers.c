#include "api/warning_headers.h"

#include "write/data/notices.h"

/* nginx refuses a reply whose headers pass 4 KiB. */
enum { MOST_WARNINGS = 6, MOST_NOTICE_BYTES = 1536 };

/* A header is ASCII, and JSON can spell any other character as one or two UTF-16 units. */
static void put_as_ascii(Buffer *out, Text json)
{
    while (json.size) {
        uint32_t character = text_next_char(&json);
        if (character < 0x7F)
            buffer_append(out, &(char){(char)character}, 1);
        else if (character < 0x10000)
            buffer_printf(out, "\\u%04x", character);
        else if (character != NOT_A_CHAR)
            buffer_printf(out, "\\u%04x\\u%04x", 0xD800 + ((character - 0x10000) >> 10),
                          0xDC00 + (character & 0x3FF));
    }
}

void warning_headers_add(Task *task, Response *response, const Message *const *warnings,
                         size_t count)
{
    Buffer list = {.task = task};
    for (size_t i = 0; i < MIN(count, MOST_WARNINGS); i++) {
        response_add_copy(response, "Maze-Warning", text_of(warnings[i]->detail));
        Buffer notice = {.task = task};
        size_t before = list.size;
        json_print(notice_fill(json_create(task), warnings[i]), &notice);
        buffer_put(&list, before ? "," : "[");
        put_as_ascii(&list, text_trim(buffer_text(&notice)));
        if (list.size > MOST_NOTICE_BYTES)
            list.size = before;
    }
    if (list.size && buffer_put(&list, "]"))
        response_add_copy(response, "Maze-Notices", buffer_text(&list));
}
