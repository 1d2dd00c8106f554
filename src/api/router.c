#include "api/router.h"

#include "api/caching.h"
#include "api/compression.h"
#include "api/cors.h"
#include "api/handlers.h"
#include "api/problem_response.h"

static bool (*const own_handlers[ROUTE_UNKNOWN])(Call *call, Buffer *out) = {
    [ROUTE_HEALTH] = route_health, [ROUTE_METRICS] = route_metrics, [ROUTE_OPENAPI] = route_openapi,
    [ROUTE_PAGE] = route_page,     [ROUTE_PAGE_FILES] = route_page, [ROUTE_EMBED] = route_embed,
};

static const char *allowed_methods(const Route *route)
{
    static const char *const lists[] = {"OPTIONS", "GET, HEAD, OPTIONS", "POST, OPTIONS",
                                        "GET, HEAD, POST, OPTIONS"};
    return lists[route->methods];
}

static bool fail_not_found(Call *call)
{
    return task_fail(&call->result.task, ERROR_NOT_FOUND,
                     "There is nothing at %s. Try /maze, /mazes, /solve, /verify, /algorithms or "
                     "/openapi.json.",
                     text_excerpt(target_path(call->request.target)).text);
}

/* 0 for one that no route takes. */
static unsigned method_of(Text name)
{
    if (text_equals(name, "GET") || text_equals(name, "HEAD"))
        return METHOD_GET;
    return text_equals(name, "POST") ? METHOD_POST : 0;
}

static bool handle(Call *call, Buffer *out)
{
    if (routes[call->route].command)
        return route_command(call, out);
    caching_forbid(&call->response);
    /* Its client may have left while it waited for a worker. mazed_next checks that for itself. */
    Task *task = &call->result.task;
    return (task->quick || task_continue(task)) && own_handlers[call->route](call, out);
}

static bool dispatch(Call *call, Buffer *out)
{
    Task *task = &call->result.task;
    Text method = call->request.method;
    if (call->route == ROUTE_UNKNOWN)
        return fail_not_found(call);
    const Route *route = &routes[call->route];
    if (text_equals(method, "OPTIONS")) {
        cors_preflight(call, allowed_methods(route));
        return true;
    }
    if (!(route->methods & method_of(method)))
        return task_fail(task, ERROR_METHOD_NOT_ALLOWED, "%s does not take %s. Use one of: %s.",
                         route->path, text_excerpt(method).text, allowed_methods(route));
    if (!handle(call, out) || !task_ok(task))
        return false;
    compression_apply(call, out);
    return task_ok(task);
}

static void add_common_headers(Call *call)
{
    response_add(&call->response, "X-Content-Type-Options", "nosniff");
    response_add(&call->response, "Vary",
                 cors_varies(call) ? "Accept-Encoding, Origin" : "Accept-Encoding");
    cors_add_headers(call);
}

void router_refuse(Call *call, const Error *error)
{
    Response *response = &call->response;
    call->route = route_find(call->request.target);
    response_reset(response);
    result_fail(&call->result, error);
    problem_respond(response, &call->result, error->code);
    if (error->code == ERROR_METHOD_NOT_ALLOWED)
        response_add(response, "Allow", allowed_methods(&routes[call->route]));
    add_common_headers(call);
}

bool router_run(Call *call, bool quick)
{
    mazed_result *result = &call->result;
    result->options.quick = quick;
    Task *task = result_renew_task(result);
    call->route = route_find(call->request.target);
    response_reset(&call->response);

    Buffer out = {.task = task};
    Progress before = result->progress;
    if (dispatch(call, &out)) {
        call->response.body = buffer_text(&out);
        add_common_headers(call);
        task_keep_only(task, out.data);
        return true;
    }
    task_end(task);
    /* The part may have been made, and only its compression put off. */
    result->progress = before;
    result->part.is_last = false;
    if (task->error.code == ERROR_NOT_QUICK)
        return false;
    router_refuse(call, &task->error);
    return true;
}
