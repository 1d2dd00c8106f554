#include "engine/commands/json_lines.h"

#include "engine/commands/choices.h"
#include "engine/options/read_options.h"
#include "read/decode.h"
#include "read/json/scan.h"
#include "read/sheet/rows.h"
#include "write/data/problem.h"

/* The request's body is freed once the first part is sent, so a copy is kept. */
static bool keep_lines(Job *job)
{
    ReadOptions limits = read_options_for_limits(job->limits);
    Reading reading;
    if (params_peek(&job->params, PARAM_FORMAT).number != 0 || job->queries.data)
        return task_fail_for(
            job->task, ERROR_CONFLICTING_PARAMETERS, "batch",
            "batch=true answers each line with JSON, and takes no other format, and "
            "no file of queries.");
    if (!decode_body(&reading, job->task, job->body, &limits))
        return false;
    if (!reading.is_text)
        return task_fail_for(job->task, ERROR_MALFORMED_BODY, "batch",
                             "With batch=true the body is JSON on each line, and not a picture.");
    Text body = reading.body;
    while (body.size && is_blank(body.data[body.size - 1]))
        body.size--;
    Task *lasting = job_begin_lasting(job);
    char *copy = task_alloc(lasting, body.size, 1);
    if (copy)
        *job->progress = (Progress){.count = body.size,
                                    .lines = memcpy(copy, body.data, body.size),
                                    .line = reading_line(&reading, body.data) - 1};
    return task_leave_whole(lasting, job->task);
}

/* Such an error is that line's answer. Any other, such as a cancellation, ends the stream. */
static bool is_own_fault(ErrorCode code)
{
    return error_blames_request(code) || code == ERROR_TIMEOUT;
}

static bool put_problem(Job *line, size_t number)
{
    Task *task = line->task;
    Error error = task->error;
    if (!is_own_fault(error.code))
        return false;
    task_recover(task, error.code);
    task_end(task);
    error.message.column = error.message.line == 1 ? error.message.column : 1;
    error.message.line = number;
    line->out = (Buffer){.task = task};
    return json_print(problem_fill(task, json_create(task), &error, NULL), &line->out);
}

/* The id, as it was spelled, becomes the first member. */
static void put_answer(Buffer *out, Text id, Text answer)
{
    if (id.size) {
        buffer_put(out, "{\"id\":");
        buffer_append(out, id.data, id.size);
        buffer_put(out, ",");
        answer = text_from(answer, 1);
    }
    buffer_append(out, answer.data, answer.size);
}

static bool answer_line(Job *job, bool (*run)(Job *line), Text body)
{
    Task task;
    task_begin_part(&task, job->task);
    Job line = {&task,
                job->limits,
                .body = body,
                .has_body = true,
                .is_line = true,
                .out.task = &task,
                .stopwatch = job->stopwatch};
    bool has_id =
        body.data[0] == '{' && text_contains(body, TEXT("\"id\"")) && !json_check(body).problem;
    bool is_answered =
        params_copy(&task, &job->params, &line.params) && run_and_check_choices(&line, run);
    job_renew_deadline(job);
    task.deadline = job->task->deadline;
    if (is_answered || put_problem(&line, job->progress->line))
        put_answer(&job->out, has_id ? json_member(body, "id") : TEXT(""), buffer_text(&line.out));
    job->stopwatch = line.stopwatch;
    return task_end_part(&task, job->task);
}

bool run_lines(Job *job, bool (*run)(Job *line))
{
    Progress *progress = job->progress;
    job->format = &batch_writers[0].format;
    if (!progress->lines && !keep_lines(job))
        return false;
    Nanos until = clock_now() + PART_TIME;
    do {
        Text rest = {progress->lines + progress->done, (size_t)(progress->count - progress->done)};
        Text body = text_trim(rows_take_line(&rest));
        progress->line++;
        if (body.size &&
            (!answer_line(job, run, body) || (job->task->quick && !task_continue(job->task))))
            return false;
        progress->done = progress->count - rest.size;
    } while (job_continues(job) && job->out.size < PART_BYTES && clock_now() < until);
    return true;
}
