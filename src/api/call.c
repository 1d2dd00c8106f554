/* The way of every request: route, parse, handle, then the headers that all replies share. */
#include "api/call.h"

#include "api/etiquette.h"
#include "api/problem.h"
#include "api/route.h"
#include "base/digits.h"

/* What one request may take from an event loop before it is moved to a worker. */
#define QUICK_TIME (2 * MILLISECOND)
#define QUICK_BODY 65536

void call_begin(Call *call, Service *service)
{
    *call = (Call){.service = service};
    task_begin(&call->task, &service->budget);
}

void call_end(Call *call)
{
    task_end(&call->task);
}

void call_end_phase(Call *call, Phase phase)
{
    Nanos now = clock_now();
    call->phases[phase] += MAX(now - call->phase_began, 1);
    call->phase_began = now;
}

void response_add(Response *response, const char *name, const char *value)
{
    if (response->header_count < COUNT_OF(response->headers))
        response->headers[response->header_count++] = (Header){name, value};
}

void response_add_copy(Response *response, const char *name, Text value)
{
    char *copy = response->header_text + response->header_text_size;
    if (value.size >= sizeof response->header_text - response->header_text_size)
        return;
    for (size_t i = 0; i < value.size; i++)
        copy[i] = (char)(value.data[i] >= ' ' && value.data[i] <= '~' ? value.data[i] : '?');
    copy[value.size] = '\0';
    response->header_text_size += value.size + 1;
    response_add(response, name, copy);
}

static void reset_response(Response *response)
{
    response->status = 200;
    response->error = ERROR_NONE;
    response->content_type = "application/json";
    response->header_count = response->header_text_size = 0;
    response->body = TEXT("");
    response->continues = false;
}

static void add_timings(Call *call)
{
    static const char *const names[] = {"generate;dur=", "read;dur=", "solve;dur=", "write;dur="};
    char text[PHASE_COUNT * 48];
    char *at = text;
    for (size_t phase = 0; phase < PHASE_COUNT; phase++) {
        uint64_t micros = (uint64_t)call->phases[phase] / 1000;
        if (!call->phases[phase])
            continue;
        at = stpcpy(stpcpy(at, at == text ? "" : ", "), names[phase]);
        at = digits_put_thousandths(digits_put(at, micros / 1000), micros % 1000);
    }
    if (at > text)
        response_add_copy(&call->response, "Server-Timing", (Text){text, (size_t)(at - text)});
}

static const char *allowed_methods(const Route *route)
{
    static const char *const lists[] = {"OPTIONS", "GET, HEAD, OPTIONS", "POST, OPTIONS",
                                        "GET, HEAD, POST, OPTIONS"};
    return lists[route->methods];
}

static bool fail_not_found(Call *call)
{
    return task_fail(&call->task, ERROR_NOT_FOUND,
                     "There is nothing at %s. Try /maze, /mazes, /solve, /verify, /algorithms or "
                     "/openapi.json.",
                     text_excerpt(target_path(call->request.target)).text);
}

static bool dispatch(Call *call, Buffer *out)
{
    const Request *request = &call->request;
    const Route *route = &routes[call->route];
    Task *task = &call->task;
    if (!route->path)
        return fail_not_found(call);
    if (text_equals(request->method, "OPTIONS")) {
        etiquette_preflight(call, allowed_methods(route));
        return true;
    }
    bool gets = text_equals(request->method, "GET") || text_equals(request->method, "HEAD");
    if (!(route->methods & (gets                                   ? METHOD_GET
                            : text_equals(request->method, "POST") ? METHOD_POST
                                                                   : 0)))
        return task_fail(task, ERROR_METHOD_NOT_ALLOWED, "%s does not take %s. Use one of: %s.",
                         route->path, text_excerpt(request->method).text, allowed_methods(route));

    Params params;
    if (!params_parse(task, route->scope ? target_query(request->target) : TEXT(""), route->scope,
                      &params) ||
        (request->body.size > QUICK_BODY && !task_expect_slow(task)))
        return false;
    if (etiquette_is_cached(call, gets, &params))
        return true;
    if (!route->handle(call, &params, out) || !task_ok(task))
        return false;
    etiquette_compress(call, out);
    add_timings(call);
    return task_ok(task);
}

void call_refuse(Call *call, const Error *error)
{
    Response *response = &call->response;
    call->route = route_find(call->request.target);
    reset_response(response);
    problem_respond(response, error);
    if (error->code == ERROR_METHOD_NOT_ALLOWED)
        response_add(response, "Allow", allowed_methods(&routes[call->route]));
    etiquette_add_headers(call);
}

bool call_run(Call *call, bool quick)
{
    Task *task = &call->task;
    task_end(task);
    task_begin(task, &call->service->budget);
    call->phase_began = clock_now();
    memset(call->phases, 0, sizeof call->phases);
    task->quick = quick;
    task->cancelled = &call->cancelled;
    task->deadline = call->phase_began + (quick ? QUICK_TIME : call->service->settings.timeout);
    call->route = route_find(call->request.target);
    reset_response(&call->response);

    Buffer out = {.task = task};
    if (dispatch(call, &out)) {
        call->response.body = buffer_text(&out);
        etiquette_add_headers(call);
        task_keep_only(task, out.data);
        return true;
    }
    task_end(task);
    if (task->error.code == ERROR_NOT_QUICK)
        return false;
    call_refuse(call, &task->error);
    return true;
}
