#include "api/cors.h"

void cors_preflight(Call *call, const char *methods)
{
    Response *response = &call->response;
    response->status = 204;
    response->content_type = NULL;
    response_add(response, "Allow", methods);
    if (strcmp(call->service->settings.cors_origin, "none") == 0)
        return;
    response_add(response, "Access-Control-Allow-Methods", methods);
    response_add(response, "Access-Control-Allow-Headers",
                 "Content-Type, If-None-Match, X-Request-Id, *");
    response_add(response, "Access-Control-Max-Age", "86400");
}

static bool is_listed(Text list, Text origin)
{
    while (list.size && origin.size) {
        Text entry = text_trim(text_split(&list, ','));
        if (entry.size == origin.size && text_starts_with(entry, origin))
            return true;
    }
    return false;
}

bool cors_varies(const Call *call)
{
    const char *origins = call->service->settings.cors_origin;
    return strcmp(origins, "*") != 0 && strcmp(origins, "none") != 0;
}

void cors_add_headers(Call *call)
{
    Response *response = &call->response;
    Text origins = text_of(call->service->settings.cors_origin);
    if (text_equals(origins, "*"))
        response_add(response, "Access-Control-Allow-Origin", "*");
    else if (cors_varies(call) && is_listed(origins, call->request.origin))
        response_add_copy(response, "Access-Control-Allow-Origin", call->request.origin);
    else
        return;
    /* Only a browser's cross-origin request needs this, but a cache may hand it any reply. */
    response_add(response, "Access-Control-Expose-Headers",
                 "ETag, Maze-Notices, Maze-Outcome, Maze-Seed, Maze-Warning, Retry-After, "
                 "Server-Timing, X-Request-Id");
}
