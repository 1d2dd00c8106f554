#include "support/reading.h"

static void mark(char *tiles, size_t stride, const cJSON *point, char letter)
{
    tiles[(size_t)json_number(point, "1") * stride + (size_t)json_number(point, "0")] = letter;
}

const char *read_as_tiles(Text body, const char *query)
{
    Reply reply = api_post(body, "/solve?encoding=tiles&%s", query);
    if (reply.status != 200)
        return reply.body;
    const cJSON *document = reply_json(reply), *row = NULL, *item = NULL;
    size_t stride = (size_t)json_number(document, "width") + 1;
    char *tiles = task_alloc(test_task(), stride, (size_t)json_number(document, "height"));
    char *at = tiles;
    cJSON_ArrayForEach (row, json_find(document, "grid")) {
        cJSON_ArrayForEach (item, row)
            *at++ = item->valueint ? '#' : ' ';
        *at++ = row->next ? '/' : '\0';
    }
    cJSON_ArrayForEach (item, json_find(document, "goals"))
        mark(tiles, stride, item, 'G');
    mark(tiles, stride, json_find(document, "goal"), 'G');
    mark(tiles, stride, json_find(document, "start"), 'S');
    return tiles;
}

void expect_read(const char *body, const char *query, const char *format, const char *tiles)
{
    const char *read = read_as_tiles(text_of(body), query);
    cr_expect_str_eq(read, tiles, "%s\nwas read as %s\nand not as %s", body, read, tiles);
    Reply reply = api_post(text_of(body), "/solve?%s", query);
    if (reply.status == 200)
        cr_expect_str_eq(json_string(reply_json(reply), "input.format"), format, "%s\n%s", body,
                         reply.body);
}

const cJSON *expect_unread(const char *body, const char *query, const char *code, const char *words)
{
    Reply reply = api_post(text_of(body), "/solve?%s", query);
    expect_problem(reply, 422, code, words);
    return reply_json(reply);
}

void expect_warning(const char *body, const char *query, const char *words)
{
    Reply reply = api_post(text_of(body), "/solve?%s", query);
    const char *warnings = json_text(reply_json(reply), "warnings");
    cr_expect_eq(reply.status, 200, "%s\n%s", body, reply.body);
    cr_expect(words ? strstr(warnings, words) != NULL : strcmp(warnings, "absent") == 0,
              "%s\nhas these warnings: %s", body, warnings);
}

const cJSON *notice_in(const cJSON *document, const char *code)
{
    const cJSON *notices = json_find(document, "notices"), *notice = NULL;
    cJSON_ArrayForEach (notice, notices)
        if (strcmp(json_string(notice, "code"), code) == 0)
            return notice;
    return NULL;
}

const cJSON *expect_notice(const char *body, const char *query, const char *code)
{
    const cJSON *document = reply_document(api_post(text_of(body), "/solve?%s", query));
    const cJSON *notice = notice_in(document, code);
    cr_assert_not_null(notice, "%s\nlacks %s: %s", body, code, json_text(document, "notices"));
    return notice;
}
