/* Runs a request through the library's entry point, and makes a body and headers of its result. */
#include "api/caching.h"
#include "api/handlers.h"
#include "api/problem_response.h"
#include "api/warning_headers.h"
#include "base/digits.h"

/* Scanning a larger body would hold up an event loop before anything looks at the clock. */
#define QUICK_BODY 65536
#define NANOS_A_BYTE_READ 4

static void add_timings(Response *response, const Stopwatch *stopwatch)
{
    static const char *const names[] = {"generate;dur=", "read;dur=", "solve;dur=", "write;dur="};
    char text[PHASE_COUNT * 48];
    char *at = text;
    for (size_t phase = 0; phase < PHASE_COUNT; phase++) {
        uint64_t micros = (uint64_t)stopwatch->phases[phase] / 1000;
        if (!stopwatch->phases[phase])
            continue;
        at = stpcpy(stpcpy(at, at == text ? "" : ", "), names[phase]);
        at = digits_put_thousandths(digits_put(at, micros / 1000), micros % 1000);
    }
    if (at > text)
        response_add_copy(response, "Server-Timing", (Text){text, (size_t)(at - text)});
}

static void describe(Response *response, const Job *job)
{
    response->content_type = job->format->media_type;
    response->continues = job_continues(job);
    if (job->has_seed) {
        char digits[MAX_DIGITS];
        response_add_copy(response, "Maze-Seed",
                          (Text){digits, (size_t)(digits_put(digits, job->seed) - digits)});
    }
    if (job->outcome && !job->holds_warnings)
        response_add(response, "Maze-Outcome", job->outcome);
    if (!job->holds_warnings)
        warning_headers_add(job->task, response, job->task->warnings, job->task->warning_count);
    else if (job->batch_warning)
        warning_headers_add(job->task, response, &job->batch_warning, 1);
    add_timings(response, &job->stopwatch);
}

/* Once a stream has begun, a problem is its last line or file, and is compressed as the rest is. */
static bool end_stream_with_problem(Call *call, Buffer *out)
{
    mazed_result *result = &call->result;
    Task *task = &result->task;
    ErrorCode code = task->error.code;
    if (code == ERROR_NOT_QUICK)
        return false;
    task_recover(task, code);
    task->pacer = NULL;
    problem_respond(&call->response, result, code);
    Text problem = call->response.body;
    return call->stream_format->put_file
               ? call->stream_format->put_file(out, "problem.json", problem)
               : buffer_append(out, problem.data, problem.size);
}

static bool is_repeatable(const Job *job)
{
    return !job->has_body && job->params.scope != SCOPE_CATALOG &&
           params_given(&job->params, PARAM_SEED);
}

/* Declines a job that is too large for this thread, or whose answer the client has cached. */
static bool wants_job(mazed_result *result, const Job *job)
{
    Call *call = (Call *)((char *)result - offsetof(Call, result));
    if ((job->body.size > QUICK_BODY && !task_expect_slow(job->task)) ||
        !task_expect_work(job->task, (Nanos)job->body.size * NANOS_A_BYTE_READ))
        return false;
    /* The upload, which owns this warning, is freed once the first part has been made. */
    if (!result->progress.count && call->request.body_warning)
        task_copy_warning(job->task, call->request.body_warning);
    if (is_repeatable(job))
        return !caching_validate(call, params_hash(&job->params, call->route), job->format);
    caching_forbid(&call->response);
    return true;
}

bool route_command(Call *call, Buffer *out)
{
    const Request *request = &call->request;
    mazed_result *result = &call->result;
    RunOptions *options = &result->options;
    options->command = routes[call->route].command;
    options->query = target_query(request->target);
    options->wants_job = wants_job;
    if (text_equals(request->method, "POST"))
        options->body = request->body.data ? request->body : TEXT("");
    mazed_next(result);
    if (mazed_status(result) != 200)
        return result->progress.count > 0 && end_stream_with_problem(call, out);

    const Job *job = &result->job;
    if (call->response.status == 304 || (is_repeatable(job) && caching_validate_any(call)))
        return true;
    /* A cache could take a stream that was cut short for a whole one. */
    if (request->is_http_1_0 && job_continues(job)) {
        response_reset(&call->response);
        caching_forbid(&call->response);
    }
    describe(&call->response, job);
    call->stream_format = job->format;
    *out = job->out;
    return true;
}
