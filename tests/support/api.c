#include "support/api.h"

#include "base/json.h"

#include <libdeflate.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

Settings test_settings = {{4194304, (size_t)32 << 20, (size_t)512 << 20, 600 * SECOND, true}, "*"};

static long allocations_left = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
void *__real_task_alloc(Task *task, size_t count, size_t size);

void *__wrap_task_alloc(Task *task, size_t count, size_t size)
{
    if (task != test_task() && allocations_left >= 0 && allocations_left-- == 0) {
        task_fail(task, ERROR_OUT_OF_MEMORY, "A test failed this allocation.");
        return NULL;
    }
    return __real_task_alloc(task, count, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

bool fail_allocation_after(long count)
{
    bool reached = allocations_left < 0;
    allocations_left = count;
    return reached;
}

Task *test_task(void)
{
    static Budget budget;
    static Task task;
    if (!task.budget) {
        budget_init(&budget, SIZE_MAX / 8);
        task_begin(&task, &budget);
    }
    return &task;
}

static const char *format_list(const char *format, va_list arguments)
{
    char *text = NULL;
    int size = vasprintf(&text, format, arguments);
    char *kept = memcpy(task_alloc(test_task(), (size_t)size + 1, 1), text, (size_t)size + 1);
    free(text);
    return kept;
}

const char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(format, arguments);
    va_end(arguments);
    return text;
}

/* An exact copy lets a sanitizer see any read past the end. */
static Text exact_copy(Text text)
{
    char *copy = malloc(MAX(text.size, 1));
    return (Text){text.size ? memcpy(copy, text.data, text.size) : copy, text.size};
}

Reply api_send(Request request)
{
    Service service;
    Call call;
    service_init(&service, test_settings);
    call_begin(&call, &service);
    call.request = request;
    call.request.body = exact_copy(request.body);
    if (!router_run(&call, true))
        router_run(&call, false);

    const Response *response = &call.response;
    Reply reply = {.status = response->status, .type = response->content_type, .parts = 1};
    Buffer headers = {.task = test_task()}, body = {.task = test_task()};
    for (size_t i = 0; i < response->header_count; i++)
        buffer_printf(&headers, "%s: %s\n", response->headers[i].name, response->headers[i].value);
    buffer_append(&body, response->body.data, response->body.size);
    for (; response->continues; reply.parts++) {
        router_run(&call, false);
        buffer_append(&body, response->body.data, response->body.size);
    }
    call_end(&call);
    free((void *)call.request.body.data);
    if (atomic_load(&service.budget.used) != 0)
        cr_assert_fail("%.*s kept memory", (int)request.target.size, request.target.data);
    service_destroy(&service);
    reply.headers = buffer_string(&headers);
    reply.body = buffer_string(&body);
    reply.size = body.size;
    return reply;
}

Reply api_get(const char *target_format, ...)
{
    va_list arguments;
    va_start(arguments, target_format);
    Text target = text_of(format_list(target_format, arguments));
    va_end(arguments);
    return api_send((Request){.method = TEXT("GET"), .target = target});
}

Reply api_post(Text body, const char *target_format, ...)
{
    va_list arguments;
    va_start(arguments, target_format);
    Text target = text_of(format_list(target_format, arguments));
    va_end(arguments);
    return api_send((Request){.method = TEXT("POST"), .target = target, .body = body});
}

const char *reply_header(Reply reply, const char *name)
{
    for (Text lines = text_of(reply.headers); lines.size;) {
        Text value = text_split(&lines, '\n');
        if (text_is_keyword(text_split(&value, ':'), name))
            return test_format("%.*s", (int)text_trim(value).size, text_trim(value).data);
    }
    return NULL;
}

static void *allocate_json(size_t size)
{
    return task_alloc(test_task(), size, 1);
}

static void free_json(void *memory)
{
    task_free(test_task(), memory);
}

/* So that no test has to delete what it parses. */
static void keep_json_in_test_task(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate_json, free_json});
}

const cJSON *reply_json(Reply reply)
{
    keep_json_in_test_task();
    const cJSON *root = cJSON_ParseWithOpts(reply.body, NULL, true);
    if (!root)
        cr_assert_fail("not JSON: %.300s", reply.body);
    return root;
}

const cJSON *reply_document(Reply reply)
{
    if (reply.status != 200)
        cr_assert_fail("status %u: %.600s", reply.status, reply.body);
    return reply_json(reply);
}

void expect_problem(Reply reply, unsigned status, const char *code, const char *words)
{
    cr_assert_eq(reply.status, status, "wanted %u %s (%s), got %.600s", status, code, words,
                 reply.body);
    const cJSON *problem = reply_json(reply);
    cr_expect_str_eq(reply.type, "application/problem+json");
    cr_expect_eq(json_number(problem, "status"), status);
    cr_expect_str_eq(json_string(problem, "code"), code, "wanted %s, got %s", code, reply.body);
    cr_expect_not_null(strstr(json_string(problem, "detail"), words), "no \"%s\" in %s", words,
                       reply.body);
}

const cJSON *json_find(const cJSON *node, const char *path)
{
    for (Text rest = text_of(path); node && rest.size;) {
        Text key = text_split(&rest, '.');
        uint64_t index = 0;
        bool is_index = text_to_number(key, &index);
        for (node = node->child;
             node && (is_index ? index-- > 0 : !text_equals(key, node->string));)
            node = node->next;
    }
    return node;
}

double json_number(const cJSON *node, const char *path)
{
    const cJSON *found = json_find(node, path);
    if (!cJSON_IsNumber(found))
        cr_assert_fail("%s is no number in %.600s", path, json_text(node, ""));
    return cJSON_GetNumberValue(found);
}

const char *json_string(const cJSON *node, const char *path)
{
    const cJSON *found = json_find(node, path);
    if (!cJSON_IsString(found))
        cr_assert_fail("%s is no string in %.600s", path, json_text(node, ""));
    return cJSON_GetStringValue(found);
}

const char *json_text(const cJSON *node, const char *path)
{
    const cJSON *found = json_find(node, path);
    keep_json_in_test_task();
    return found ? cJSON_PrintUnformatted(found) : "absent";
}

void expect_gzip_of(Reply packed, Reply plain)
{
    char *unpacked = task_zalloc(test_task(), plain.size + 1, 1);
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    cr_expect_eq(libdeflate_gzip_decompress(decompressor, packed.body, packed.size, unpacked,
                                            plain.size, NULL),
                 LIBDEFLATE_SUCCESS);
    libdeflate_free_decompressor(decompressor);
    cr_expect(memcmp(unpacked, plain.body, plain.size) == 0);
}

const cJSON *reply_line(Reply reply, size_t index)
{
    cr_assert_eq(reply.status, 200, "%s", reply.body);
    Text lines = reply_text(reply), line = text_split(&lines, '\n');
    while (index--)
        line = text_split(&lines, '\n');
    return reply_json((Reply){.body = test_format("%.*s", (int)line.size, line.data)});
}

size_t reply_line_count(Reply reply)
{
    size_t count = 0;
    for (size_t i = 0; i < reply.size; i++)
        count += reply.body[i] == '\n';
    return count;
}
