#include "read/json/book_plan.h"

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
    /* The rows of a mask are its lines. */
    const char *separator = text_equals(name, "mask") ? "\n" : ",";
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

/* Leaves the member "sections" in `sections`, if that is not NULL. */
static bool read_object(Reading *reading, const char *owner, Text object, Text *sections,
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
        if (sections && !sections->size && text_equals(member.name, "sections"))
            *sections = value;
        else if (!text_equals(value, "null") &&
                 (!to_parameter_value(reading, owner, member.name, value, false, &member.value) ||
                  !to_parameter_value(reading, owner, member.name, value, true,
                                      &member.in_digits) ||
                  !buffer_append(&members, &member, sizeof member)))
            return false;
    }
    *result = (PlanObject){BUFFER_ITEMS(&members, PlanMember), BUFFER_COUNT(&members, PlanMember)};
    return true;
}

static bool read_sections(Reading *reading, Text list, BookPlan *plan)
{
    Buffer sections = {.task = reading->task};
    JsonCursor cursor = json_enter(list);
    size_t count = 0;
    for (Text element;
         list.data[0] == '[' && count <= MAX_SECTIONS && json_next_element(&cursor, &element);) {
        PlanObject section;
        const char *owner = task_format(reading->task, "Section %zu", ++count);
        if (!owner || !read_object(reading, owner, element, NULL, &section) ||
            !buffer_append(&sections, &section, sizeof section))
            return false;
    }
    plan->sections = BUFFER_ITEMS(&sections, PlanObject);
    plan->section_count = count;
    return (count >= 1 && count <= MAX_SECTIONS) ||
           reading_fail(reading, list.data, ERROR_MALFORMED_BODY, "sections",
                        "The plan, member \"sections\": it must be a list of 1 to %d objects.",
                        MAX_SECTIONS);
}

bool plan_read(Task *task, Text body, const ReadOptions *options, BookPlan *plan)
{
    static const PlanObject empty = {0};
    Reading *reading = task_alloc(task, 1, sizeof *reading);
    Text sections = TEXT("");
    *plan = (BookPlan){.sections = &empty, .section_count = 1};
    if (!reading || !decode_body(reading, task, body, options))
        return false;
    Text json = text_trim(reading->body);
    return json_accept_loosely(reading, &json) &&
           read_object(reading, "The plan", json, &sections, &plan->top) &&
           (!sections.size || read_sections(reading, sections, plan));
}

bool plan_decode_file(Task *task, Text value, Text *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    *bytes = value;
    if (!text_starts_with(value, TEXT("data:")))
        return true;
    bool valid = text_contains(text_split(&value, ','), TEXT(";base64"));
    char *decoded = task_alloc(task, value.size, 1);
    if (!decoded)
        return false;
    size_t size = 0;
    for (uint32_t i = 0, bits = 0, held = 0; valid && i < value.size && value.data[i] != '='; i++) {
        const char *digit = memchr(digits, value.data[i], sizeof digits - 1);
        valid = digit || is_blank(value.data[i]);
        if (task_interrupted(task, i))
            return false;
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            decoded[size++] = (char)(bits >> held);
        }
    }
    *bytes = (Text){decoded, size};
    return valid ||
           task_fail(task, ERROR_MALFORMED_BODY,
                     "A data: URL must be in base64, as in data:image/png;base64,iVBOR...");
}
