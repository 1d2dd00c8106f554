/* Creates, frees and reads the results of mazed.h. result.c runs them. */
#include "mazed.h"

#include "base/platform.h"
#include "library/result.h"
#include "write/data/notices.h"

#include <stdlib.h>

#define LEAST_MEMORY (2 << 20)

typedef struct {
    mazed_result result;
    Budget budget;
    Cores cores;
    Task joined; /* once mazed_finish has joined the parts, it has their data and their warnings */
    bool is_joined;
    char query[];
} OwnedResult;

static const Part no_memory = {
    503, PROBLEM_MEDIA_TYPE, {NO_MEMORY_PROBLEM, sizeof NO_MEMORY_PROBLEM - 1}, true};

const char *mazed_version(void)
{
    return PACKAGE_VERSION;
}

mazed_result *mazed_prepare(const char *command, const char *query, const void *body,
                            size_t body_size)
{
    Text text = text_of(query);
    OwnedResult *owned = malloc(sizeof *owned + text.size);
    if (!owned)
        return NULL;
    mazed_result *result = &owned->result;
    Limits limits = DEFAULT_LIMITS;
    budget_init(&owned->budget, limits.max_memory);
    owned->budget.is_private = true;
    task_begin(&owned->joined, &owned->budget);
    owned->is_joined = false;
    result_begin(result, &owned->budget, limits);
    result->options.command = command_named(command);
    result->options.query = (Text){memcpy(owned->query, text.data, text.size), text.size};
    result->options.body = (Text){body, body ? body_size : 0};
    return result;
}

void mazed_free(mazed_result *result)
{
    OwnedResult *owned = (OwnedResult *)result;
    if (!owned)
        return;
    result_end(result);
    task_end(&owned->joined);
    budget_destroy(&owned->budget);
    free(owned);
}

bool mazed_set_limit(mazed_result *result, mazed_limit limit, uint64_t value)
{
    if (mazed_status(result) != 0 || (value == 0 && limit != MAZED_QUOTAS) ||
        (limit == MAZED_MAX_MEMORY && value < LEAST_MEMORY))
        return false;
    RunOptions *options = &result->options;
    switch (limit) {
    case MAZED_MAX_CELLS:
        options->limits.max_cells = (uint32_t)MIN(value, MAX_GRID_SIZE);
        return true;
    case MAZED_MAX_BODY:
        options->limits.max_body = (size_t)MIN(value, MAX_BYTES);
        return true;
    case MAZED_MAX_MEMORY:
        options->budget->limit = options->limits.max_memory = (size_t)MIN(value, MAX_BYTES);
        return true;
    case MAZED_TIMEOUT_MS:
        /* Half of what a Nanos holds leaves room to add the clock's time. */
        options->limits.timeout =
            value < NEVER / 2 / MILLISECOND ? (Nanos)value * MILLISECOND : NEVER;
        return true;
    case MAZED_THREADS:
        options->cores = &((OwnedResult *)result)->cores;
        *options->cores = (Cores){(unsigned)MIN(value, MAX_PARALLEL), .busy = 1};
        return true;
    case MAZED_QUOTAS:
        options->limits.has_quotas = value != 0;
        return true;
    }
    return false;
}

bool mazed_set_queries(mazed_result *result, const void *queries, size_t size)
{
    if (mazed_status(result) != 0 || result->options.command != &commands[COMMAND_SOLVE])
        return false;
    result->options.queries = (Text){queries, queries ? size : 0};
    return true;
}

void mazed_cancel(mazed_result *result)
{
    if (result)
        atomic_store(&result->cancelled, true);
}

int mazed_finish(mazed_result *result)
{
    if (!result || result->part.is_last)
        return mazed_status(result);
    OwnedResult *owned = (OwnedResult *)result;
    Task *joined = &owned->joined;
    Buffer data = {.task = joined};
    while (task_ok(joined) && mazed_next(result) && result->part.status == 200) {
        for (unsigned i = 0; i < result->task.warning_count; i++)
            task_copy_warning(joined, result->task.warnings[i]);
        task_keep_only(&result->task, result->part.data.data);
        /* The usual single part stays where it is. */
        if (data.size || !result->part.is_last)
            buffer_append(&data, result->part.data.data, result->part.data.size);
    }
    if (data.size && result->part.status == 200)
        result->part.data = (Text){buffer_string(&data), data.size};
    if (!task_ok(joined))
        result_fail(result, &joined->error);
    owned->is_joined = result->part.status == 200;
    if (!owned->is_joined)
        task_end(joined);
    task_end(&result->lasting);
    return result->part.status;
}

mazed_result *mazed_run(const char *command, const char *query, const void *body, size_t body_size)
{
    mazed_result *result = mazed_prepare(command, query, body, body_size);
    mazed_finish(result);
    return result;
}

static const Part *part_of(const mazed_result *result)
{
    return result ? &result->part : &no_memory;
}

int mazed_status(const mazed_result *result)
{
    return part_of(result)->status;
}

const char *mazed_data(const mazed_result *result)
{
    return part_of(result)->data.data;
}

size_t mazed_size(const mazed_result *result)
{
    return part_of(result)->data.size;
}

const char *mazed_media_type(const mazed_result *result)
{
    return part_of(result)->media_type;
}

int64_t mazed_seed(const mazed_result *result)
{
    return mazed_status(result) == 200 && result->job.has_seed ? (int64_t)result->job.seed : -1;
}

const char *mazed_outcome(const mazed_result *result)
{
    return mazed_status(result) == 200 ? result->job.outcome : NULL;
}

static const Task *task_with_warnings(const mazed_result *result)
{
    const OwnedResult *owned = (const OwnedResult *)result;
    return owned->is_joined ? &owned->joined : &result->task;
}

size_t mazed_notice_count(const mazed_result *result)
{
    return result ? task_with_warnings(result)->warning_count : 0;
}

static const Message *warning_at(const mazed_result *result, size_t index)
{
    return index < mazed_notice_count(result) ? task_with_warnings(result)->warnings[index] : NULL;
}

const char *mazed_notice_code(const mazed_result *result, size_t index)
{
    const Message *warning = warning_at(result, index);
    return warning ? warning->reason : NULL;
}

const char *mazed_notice_detail(const mazed_result *result, size_t index)
{
    const Message *warning = warning_at(result, index);
    return warning ? warning->detail : NULL;
}

const char *mazed_notices(mazed_result *result)
{
    if (!mazed_notice_count(result))
        return "[]";
    if (result->part.notices)
        return result->part.notices;
    Task *task = (Task *)task_with_warnings(result);
    Buffer text = {.task = task};
    cJSON *list = json_add_array(json_create(task), "notices");
    for (size_t i = 0; i < mazed_notice_count(result); i++)
        notice_fill(json_add_object(list, NULL), warning_at(result, i));
    if (!json_print(list, &text))
        return NULL;
    text.size -= strlen("\n");
    return result->part.notices = buffer_string(&text);
}
