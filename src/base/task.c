#include "base/task.h"

#include "base/text.h"

#include <stdio.h>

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
    part->cores = whole->cores;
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
        task_copy_warning(whole, part->warnings[i]);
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
    *error = (Error){.code = facts.code, .remedy = facts.remedy};
    if (facts.candidates)
        error->candidates = *facts.candidates;
    va_list arguments;
    va_start(arguments, format);
    message_set(&error->message, facts, format, arguments);
    va_end(arguments);
}

void task_offer(Task *task, const char *query, const char *detail_format, ...)
{
    Error *error = &task->error;
    if (task_ok(task) || !error_blames_request(error->code) ||
        error->choice_count == MOST_CHOICES || strlen(query) >= sizeof error->choices->query)
        return;
    Choice *choice = &error->choices[error->choice_count++];
    char detail[2 * sizeof choice->detail];
    va_list arguments;
    va_start(arguments, detail_format);
    vsnprintf(detail, sizeof detail, detail_format, arguments);
    va_end(arguments);
    text_printable(text_of(detail), choice->detail, sizeof choice->detail);
    memcpy(choice->query, query, strlen(query) + 1);
}

char *task_format(Task *task, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = task_alloc(task, size, 1);
    if (!text)
        return NULL;
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void task_copy_warning(Task *task, const Message *warning)
{
    for (unsigned i = 0; i < task->warning_count; i++)
        if (strcmp(task->warnings[i]->detail, warning->detail) == 0)
            return;
    Message *copy = task->warning_count < MAX_WARNINGS ? task_alloc(task, 1, sizeof *copy) : NULL;
    if (copy) {
        *copy = *warning;
        task->warnings[task->warning_count++] = copy;
    }
}

void task_warn(Task *task, Facts facts, const char *format, ...)
{
    Message warning;
    va_list arguments;
    va_start(arguments, format);
    message_set(&warning, facts, format, arguments);
    va_end(arguments);
    task_copy_warning(task, &warning);
}

void *task_zalloc(Task *task, size_t count, size_t size)
{
    void *memory = task_alloc(task, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}
