#include "base/task.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void task_begin(Task *task, Budget *budget)
{
    memset(task, 0, offsetof(Task, error));
    task->budget = budget;
    task->deadline = NEVER;
    task->error.code = ERROR_NONE;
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
    part->is_part = true;
    part->pacer = whole->pacer;
    part->keeps_plain = whole->keeps_plain;
}

bool task_take_error(Task *task, const Task *failed)
{
    if (task_ok(task) && !task_ok(failed))
        task->error = failed->error;
    return task_ok(task);
}

static bool report_to_whole(Task *part, Task *whole)
{
    task_take_error(whole, part);
    for (unsigned i = 0; i < part->warning_count; i++)
        task_warn(whole, "%s", part->warnings[i]);
    return task_ok(whole);
}

bool task_end_part(Task *part, Task *whole)
{
    report_to_whole(part, whole);
    task_end(part);
    return task_ok(whole);
}

bool task_leave_whole(Task *part, Task *whole)
{
    report_to_whole(part, whole);
    *part = (Task){.budget = part->budget,
                   .deadline = NEVER,
                   .blocks = part->blocks,
                   .held = part->held,
                   .taken = part->taken};
    return task_ok(whole);
}

bool task_expect_slow(Task *task)
{
    return !task->quick || task_fail(task, ERROR_NOT_QUICK, "The work is not quick.");
}

bool task_expect_work(Task *task, Nanos time)
{
    return !task->pacer || task->pacer->allows(task->pacer, task->held, time) ||
           task_fail(task, ERROR_NOT_QUICK, "The work has to wait for its turn.");
}

bool task_continue(Task *task)
{
    if (task->cancelled && atomic_load(task->cancelled))
        return task_fail(task, ERROR_CANCELLED,
                         "The work was stopped, because its caller left or the program is ending.");
    if (clock_now() > task->deadline && task_expect_slow(task))
        return task_fail(task, ERROR_TIMEOUT, "The work ran out of time. Ask for a smaller maze.");
    return task_ok(task) && task_expect_work(task, 0);
}

bool task_recover(Task *task, ErrorCode code)
{
    if (task->error.code != code)
        return false;
    task->error = (Error){0};
    return true;
}

void task_report(Task *task, Facts facts, const char *format, ...)
{
    if (!task_ok(task))
        return;
    Error *error = &task->error;
    *error = (Error){
        .code = facts.code, .remedy = facts.remedy, .line = facts.line, .column = facts.column};
    if (facts.candidates)
        error->candidates = *facts.candidates;
    snprintf(error->parameter, sizeof error->parameter, "%s",
             facts.parameter ? facts.parameter : "");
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

static bool has_warned(const Task *task, const char *sentence)
{
    for (unsigned i = 0; i < task->warning_count; i++)
        if (strcmp(task->warnings[i], sentence) == 0)
            return true;
    return false;
}

void task_warn(Task *task, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sentence = format_list(task, format, arguments);
    va_end(arguments);
    if (sentence && task->warning_count < MAX_WARNINGS && !has_warned(task, sentence))
        task->warnings[task->warning_count++] = sentence;
    else
        task_free(task, sentence);
}

void *task_zalloc(Task *task, size_t count, size_t size)
{
    void *memory = task_alloc(task, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}
