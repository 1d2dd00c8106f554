#include "base/task.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void task_begin(Task *task, Budget *budget)
{
    *task = (Task){.budget = budget, .deadline = NEVER};
}

void task_end(Task *task)
{
    task_keep_only(task, NULL);
}

void task_begin_part(Task *part, const Task *whole)
{
    task_begin(part, whole->budget);
    part->deadline = whole->deadline;
    part->cancelled = whole->cancelled;
    part->quick = whole->quick;
}

bool task_end_part(Task *part, Task *whole)
{
    if (task_ok(whole) && !task_ok(part))
        whole->error = part->error;
    task_end(part);
    return task_ok(whole);
}

bool task_expect_slow(Task *task)
{
    return !task->quick || task_fail(task, ERROR_NOT_QUICK, "The work is not quick.");
}

bool task_continue(Task *task)
{
    if (task->cancelled && atomic_load(task->cancelled))
        return task_fail(task, ERROR_CANCELLED,
                         "The work was stopped, because the client left or the service is ending.");
    if (clock_now() > task->deadline && task_expect_slow(task))
        return task_fail(task, ERROR_TIMEOUT, "The work ran out of time. Ask for a smaller maze.");
    return task_ok(task);
}

void task_report(Task *task, ErrorCode code, const char *parameter, size_t line, size_t column,
                 const char *format, ...)
{
    if (!task_ok(task))
        return;
    Error *error = &task->error;
    error->code = code;
    error->line = line;
    error->column = column;
    snprintf(error->parameter, sizeof error->parameter, "%s", parameter);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
}

__attribute__((format(printf, 2, 0))) static char *format_list(Task *task, const char *format,
                                                               va_list arguments)
{
    char sentence[sizeof task->error.detail];
    vsnprintf(sentence, sizeof sentence, format, arguments);
    size_t size = strlen(sentence) + 1;
    char *copy = task_alloc(task, size, 1);
    return copy ? memcpy(copy, sentence, size) : NULL;
}

char *task_format(Task *task, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sentence = format_list(task, format, arguments);
    va_end(arguments);
    return sentence;
}

void task_warn(Task *task, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *sentence = format_list(task, format, arguments);
    va_end(arguments);
    if (sentence && task->warning_count < MAX_WARNINGS)
        task->warnings[task->warning_count++] = sentence;
}

void *task_zalloc(Task *task, size_t count, size_t size)
{
    void *memory = task_alloc(task, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}
