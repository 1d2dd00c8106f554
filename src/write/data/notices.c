#include "write/data/notices.h"

static void add_text(cJSON *object, const char *key, const char *text)
{
    if (text[0])
        json_add_string_copy(object, key, text);
}

static void add_number(cJSON *object, const char *key, uint64_t number)
{
    if (number)
        json_add_integer(object, key, number);
}

static void add_position(cJSON *object, const char *key, Position position)
{
    if (!position.is_given)
        return;
    cJSON *pair = json_add_array(object, key);
    json_add_signed(pair, NULL, position.x);
    json_add_signed(pair, NULL, position.y);
}

void notice_add_facts(cJSON *object, const Message *message)
{
    add_text(object, "parameter", message->parameter);
    add_number(object, "line", message->line);
    add_number(object, "column", message->column);
    add_number(object, "section", message->section);
    add_text(object, "puzzles", message->puzzles);
    add_position(object, "point", message->point);
    add_position(object, "pixel", message->pixel);
    add_text(object, "value", message->value);
    add_text(object, "expected", message->expected);
    add_number(object, "count", message->count);
    add_number(object, "limit", message->limit);
}

cJSON *notice_fill(cJSON *notice, const Message *warning)
{
    json_add_string(notice, "code", warning->reason);
    json_add_string(notice, "detail", warning->detail);
    notice_add_facts(notice, warning);
    return notice;
}

void notices_add(const Task *task, cJSON *document)
{
    if (!task->warning_count)
        return;
    cJSON *warnings = json_add_array(document, "warnings");
    cJSON *notices = json_add_array(document, "notices");
    for (unsigned i = 0; i < task->warning_count; i++) {
        json_add_string(warnings, NULL, task->warnings[i]->detail);
        notice_fill(json_add_object(notices, NULL), task->warnings[i]);
    }
}
