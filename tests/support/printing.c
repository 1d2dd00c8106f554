#include "support/printing.h"

#include "base/base64.h"

Reply plan(const char *members)
{
    Buffer body = {.task = test_task()};
    buffer_put(&body, "{\"seed\":1,\"size\":6,\"count\":2,");
    buffer_put(&body, members);
    buffer_put(&body, "}");
    return api_post(buffer_text(&body), "/mazes");
}

Reply plan_with(const char *members, Text file)
{
    Buffer text = {.task = test_task()};
    for (; *members; members++) {
        if (*members != '@') {
            buffer_append(&text, members, 1);
            continue;
        }
        buffer_put(&text, "\"data:application/octet-stream;base64,");
        base64_encode(file, &text);
        buffer_put(&text, "\"");
    }
    return plan(buffer_string(&text));
}

Text picture_of(unsigned side)
{
    return reply_text(api_get("/maze?size=3&seed=1&format=png&heatmap=true&pixels=%u", side));
}

const char *text_on(Reply pdf, unsigned page)
{
    return read_with(test_format("pdftotext -f %u -l %u - - | tr -d '\\f'", page, page), pdf);
}

const char *notices_of(Reply reply)
{
    cr_assert_eq(reply.status, 200, "%s", reply.body);
    const char *notices = reply_header(reply, "Maze-Notices");
    return notices ? notices : "";
}

const char *filter_content(Reply pdf, const char *filter)
{
    return read_with(test_format("f=$(mktemp); cat >$f; qpdf --qdf $f - | %s; rm $f", filter), pdf);
}
