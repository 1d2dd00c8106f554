#include "base/json.h"

#include "base/digits.h"

#include <limits.h>

/* cJSON's hooks are global and take no context, so the task has to travel beside the call. */
static _Thread_local Task *current_task;

static void *allocate(size_t size)
{
    return task_alloc(current_task, size, 1);
}

static void release(void *memory)
{
    task_free(current_task, memory);
}

static void install_hooks(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

void json_use(Task *task)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);
    current_task = task;
}

cJSON *json_add(cJSON *parent, const char *key, cJSON *node)
{
    if (key)
        cJSON_AddItemToObjectCS(parent, key, node);
    else
        cJSON_AddItemToArray(parent, node);
    return node;
}

cJSON *json_add_object(cJSON *parent, const char *key)
{
    return json_add(parent, key, cJSON_CreateObject());
}

cJSON *json_add_array(cJSON *parent, const char *key)
{
    return json_add(parent, key, cJSON_CreateArray());
}

void json_add_bool(cJSON *parent, const char *key, bool value)
{
    json_add(parent, key, cJSON_CreateBool(value));
}

void json_add_string(cJSON *parent, const char *key, const char *string)
{
    json_add(parent, key, string ? cJSON_CreateStringReference(string) : cJSON_CreateNull());
}

void json_add_raw(cJSON *parent, const char *key, const char *text)
{
    /* cJSON_CreateRaw would copy the text, which may be most of the reply. */
    cJSON *node = json_add(parent, key, cJSON_CreateStringReference(text));
    if (node)
        node->type = cJSON_Raw | cJSON_IsReference;
}

void json_add_integer(cJSON *parent, const char *key, uint64_t number)
{
    char digits[MAX_DIGITS + 1];
    *digits_put(digits, number) = '\0';
    json_add(parent, key, cJSON_CreateRaw(digits));
}

/* Recurses on the nesting of our own documents, never on the size of a maze. */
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
    if (!document || !task_ok(current_task))
        return false;
    size_t bound = printed_size_bound(document);
    if (bound >= INT_MAX)
        return task_fail(current_task, ERROR_LIMIT_EXCEEDED,
                         "The reply would pass the limit of 2 GiB for a JSON document. Ask for a "
                         "smaller maze, or leave out a part with solution=false or grid=false.");
    char *at = buffer_reserve(out, bound);
    if (!at)
        return false;
    if (!cJSON_PrintPreallocated(document, at, (int)bound, false))
        return task_fail(current_task, ERROR_OUT_OF_MEMORY, "The reply could not be printed.");
    out->size += strlen(at);
    return buffer_put(out, "\n");
}
