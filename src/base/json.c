#include "base/json.h"

#include "base/digits.h"

#include <limits.h>

/* Each node knows its task, so that adding to it needs nothing but the parent. */
typedef struct {
    cJSON json;
    Task *task;
    char text[]; /* the node's value, if it has a copy of its own */
} Node;

static Node *create(Task *task, int type, size_t text_size)
{
    Node *node = task_alloc(task, sizeof *node + text_size, 1);
    if (node) {
        node->json = (cJSON){.type = type, .valuestring = text_size ? node->text : NULL};
        node->task = task;
    }
    return node;
}

static cJSON *add(cJSON *parent, const char *key, int type, size_t text_size)
{
    cJSON *node = parent ? (cJSON *)create(((Node *)parent)->task, type, text_size) : NULL;
    if (key)
        cJSON_AddItemToObjectCS(parent, key, node);
    else
        cJSON_AddItemToArray(parent, node);
    return node;
}

static void add_reference(cJSON *parent, const char *key, int type, const char *text)
{
    cJSON *node = add(parent, key, type | cJSON_IsReference, 0);
    if (node)
        node->valuestring = (char *)text;
}

static void add_text(cJSON *parent, const char *key, int type, Text text)
{
    cJSON *node = add(parent, key, type, text.size + 1);
    if (node) {
        memcpy(node->valuestring, text.data, text.size);
        node->valuestring[text.size] = '\0';
    }
}

cJSON *json_create(Task *task)
{
    return (cJSON *)create(task, cJSON_Object, 0);
}

cJSON *json_add_object(cJSON *parent, const char *key)
{
    return add(parent, key, cJSON_Object, 0);
}

cJSON *json_add_array(cJSON *parent, const char *key)
{
    return add(parent, key, cJSON_Array, 0);
}

void json_add_bool(cJSON *parent, const char *key, bool value)
{
    add(parent, key, value ? cJSON_True : cJSON_False, 0);
}

void json_add_string(cJSON *parent, const char *key, const char *string)
{
    add_reference(parent, key, string ? cJSON_String : cJSON_NULL, string);
}

void json_add_raw(cJSON *parent, const char *key, const char *text)
{
    add_reference(parent, key, cJSON_Raw, text);
}

void json_add_string_copy(cJSON *parent, const char *key, const char *string)
{
    add_text(parent, key, cJSON_String, text_of(string));
}

void json_add_integer(cJSON *parent, const char *key, uint64_t number)
{
    char digits[MAX_DIGITS];
    add_text(parent, key, cJSON_Raw, (Text){digits, (size_t)(digits_put(digits, number) - digits)});
}

void json_add_signed(cJSON *parent, const char *key, int32_t number)
{
    char digits[MAX_DECIMAL];
    char *end = digits_put_decimal(digits, number, 0);
    add_text(parent, key, cJSON_Raw, (Text){digits, (size_t)(end - digits)});
}

/* Recurses on the nesting of our own documents, as does the next, never on the size of a maze. */
void json_add_copy(cJSON *parent, const cJSON *original) /* NOLINT(misc-no-recursion) */
{
    Text key = text_of(original->string), value = text_of(original->valuestring);
    cJSON *copy = add(parent, NULL, original->type, value.size + key.size + 2);
    if (!copy)
        return;
    memcpy(copy->valuestring, value.data, value.size + 1);
    copy->string = memcpy(copy->valuestring + value.size + 1, key.data, key.size + 1);
    copy->valueint = original->valueint;
    copy->valuedouble = original->valuedouble;
    for (const cJSON *child = original->child; child; child = child->next)
        json_add_copy(copy, child);
}

static size_t printed_size_bound(const cJSON *node) /* NOLINT(misc-no-recursion) */
{
    enum { PUNCTUATION_OR_NUMBER = 32, LONGEST_ESCAPE = 6 };
    size_t size = PUNCTUATION_OR_NUMBER + (node->string ? strlen(node->string) : 0);
    if (node->valuestring)
        size += strlen(node->valuestring) * (cJSON_IsRaw(node) ? 1 : LONGEST_ESCAPE);
    for (const cJSON *child = node->child; child; child = child->next)
        size += printed_size_bound(child);
    return size;
}

bool json_print(cJSON *document, Buffer *out)
{
    if (!document || !task_ok(out->task))
        return false;
    size_t bound = printed_size_bound(document);
    if (bound >= INT_MAX)
        return task_fail(out->task, ERROR_LIMIT_EXCEEDED,
                         "The reply would pass the limit of 2 GiB for a JSON document. Ask for a "
                         "smaller maze, or leave out a part with solution=false or grid=false.");
    char *at = buffer_reserve(out, bound);
    if (!at)
        return false;
    if (!cJSON_PrintPreallocated(document, at, (int)bound, false))
        return task_fail(out->task, ERROR_OUT_OF_MEMORY, "The reply could not be printed.");
    out->size += strlen(at);
    return buffer_put(out, "\n");
}
