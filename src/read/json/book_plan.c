#include "read/json/book_plan.h"

#include "base/base64.h"
#include "base/decimal.h"
#include "read/decode.h"
#include "read/json/loose.h"
#include "read/json/scan.h"

#include <inttypes.h>

#define MOST_MEMBERS 100

static bool is_container(Text value)
{
    return value.data[0] == '[' || value.data[0] == '{';
}

/* With `in_digits`, a whole number such as 2.0 or 1e3 is spelt in digits alone. */
static bool spell(Reading *reading, Text value, bool in_digits, Text *text)
{
    int64_t whole = 0;
    if (!in_digits || text_to_number(value, &(uint64_t){0}) || !decimal_parse_whole(value, &whole))
        return json_to_text(reading, value, text);
    *text = text_of(task_format(reading->task, "%" PRId64, whole));
    return task_ok(reading->task);
}

/* Spells a member's value as a query would. `owner` is "The plan", or names a section. */
static bool to_parameter_value(Reading *reading, const char *owner, Text name, Text value,
                               bool in_digits, Text *spelling)
{
    if (!is_container(value))
        return spell(reading, value, in_digits, spelling);
    Buffer joined = {.task = reading->task};
    JsonCursor cursor = json_enter(value);
    bool flat = value.data[0] == '[';
    bool has_lines =
        text_equals(name, "mask") || text_equals(name, "text") || text_equals(name, "blurb");
    const char *separator = has_lines ? "\n" : ",";
    size_t count = 0;
    for (Text element, text; flat && json_next_element(&cursor, &element); count++) {
        flat = !is_container(element);
        if (task_interrupted(reading->task, count) ||
            (flat && !spell(reading, element, in_digits, &text)))
            return false;
        buffer_put(&joined, count ? separator : "");
        buffer_append(&joined, flat ? text.data : "", flat ? text.size : 0);
    }
    *spelling = buffer_text(&joined);
    Excerpt shown = text_excerpt(name);
    return flat ? task_ok(reading->task)
                : reading_fail(reading, value.data, ERROR_MALFORMED_BODY, shown.text,
                               "%s, member \"%s\": it must be a string, a number, a boolean or a "
                               "list of those.",
                               owner, shown.text);
}

/* A string has no other spelling, and may be a large file. */
static bool spell_in_digits(Reading *reading, const char *owner, Text value, PlanMember *member)
{
    member->in_digits = member->value;
    return value.data[0] == '"' ||
           to_parameter_value(reading, owner, member->name, value, true, &member->in_digits);
}

/* The members of a plan's top level that are lists of objects. Each is empty if it is absent. */
typedef struct {
    Text sections, front;
} Lists;

/* `lists` is NULL below the top level. */
static bool read_object(Reading *reading, const char *owner, Text object, Lists *lists,
                        PlanObject *result)
{
    Buffer members = {.task = reading->task};
    JsonCursor cursor = json_enter(object);
    if (object.data[0] != '{')
        return reading_fail(
            reading, object.data, ERROR_MALFORMED_BODY, "",
            "%s must be a JSON object, such as {\"count\": 20, \"size\": \"8..14\"}.", owner);
    for (Text quoted, value; json_next_member(&cursor, &quoted, &value);) {
        PlanMember member = {.reading = reading, .where = quoted.data};
        if (!json_to_text(reading, quoted, &member.name))
            return false;
        if (BUFFER_COUNT(&members, PlanMember) == MOST_MEMBERS)
            return reading_fail(reading, quoted.data, ERROR_MALFORMED_BODY, "",
                                "%s has more than %d members.", owner, MOST_MEMBERS);
        if (lists && !lists->sections.size && text_equals(member.name, "sections"))
            lists->sections = value;
        else if (lists && !lists->front.size && text_equals(member.name, "front"))
            lists->front = value;
        else if (!text_equals(value, "null") &&
                 (!to_parameter_value(reading, owner, member.name, value, false, &member.value) ||
                  !spell_in_digits(reading, owner, value, &member) ||
                  !buffer_append(&members, &member, sizeof member)))
            return false;
    }
    *result = (PlanObject){BUFFER_ITEMS(&members, PlanMember), BUFFER_COUNT(&members, PlanMember)};
    return true;
}

typedef struct {
    const char *member, *entry;
    size_t least, most;
} ListForm;

static bool read_list(Reading *reading, ListForm form, Text list, const PlanObject **objects,
                      size_t *count)
{
    Buffer all = {.task = reading->task};
    JsonCursor cursor = json_enter(list);
    bool is_list = list.data[0] == '[';
    *count = 0;
    for (Text element; is_list && *count <= form.most && json_next_element(&cursor, &element);) {
        PlanObject object;
        const char *owner = task_format(reading->task, "%s %zu", form.entry, ++*count);
        if (!owner || !read_object(reading, owner, element, NULL, &object) ||
            !buffer_append(&all, &object, sizeof object))
            return false;
    }
    *objects = BUFFER_ITEMS(&all, PlanObject);
    return (is_list && *count >= form.least && *count <= form.most) ||
           reading_fail(reading, list.data, ERROR_MALFORMED_BODY, form.member,
                        "The plan, member \"%s\": it must be a list of %zu to %zu objects.",
                        form.member, form.least, form.most);
}

bool plan_read(Task *task, Text body, const ReadOptions *options, BookPlan *plan)
{
    static const PlanObject empty = {0};
    Reading *reading = task_alloc(task, 1, sizeof *reading);
    Lists lists = {0};
    *plan = (BookPlan){.sections = &empty, .section_count = 1};
    if (!reading || !decode_body(reading, task, body, options))
        return false;
    Text json = text_trim(reading->body);
    return json_accept_loosely(reading, &json) &&
           read_object(reading, "The plan", json, &lists, &plan->top) &&
           (!lists.sections.size ||
            read_list(reading, (ListForm){"sections", "Section", 1, MAX_SECTIONS}, lists.sections,
                      &plan->sections, &plan->section_count)) &&
           (!lists.front.size || text_equals(lists.front, "null") ||
            read_list(reading, (ListForm){"front", "Front page", 0, MAX_FRONT_PAGES}, lists.front,
                      &plan->front, &plan->front_count));
}

bool plan_decode_file(Task *task, Text value, Text *bytes)
{
    *bytes = value;
    if (!text_starts_with(value, TEXT("data:")))
        return true;
    bool is_base64 = text_contains(text_split(&value, ','), TEXT(";base64"));
    Buffer decoded = {.task = task};
    Text stray;
    if (!base64_decode(value, &decoded, &stray))
        return false;
    *bytes = buffer_text(&decoded);
    return (is_base64 && !stray.size) ||
           task_fail(task, ERROR_MALFORMED_BODY,
                     "A data: URL must be in base64, as in data:image/png;base64,iVBOR...");
}
