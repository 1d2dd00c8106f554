#include "api/route.h"

#include "base/json.h"

const Route routes[] = {
    {"/maze", METHOD_GET | METHOD_POST, SCOPE_MAZE, route_maze},
    {"/mazes", METHOD_GET, SCOPE_MAZES, route_mazes},
    {"/solve", METHOD_POST, SCOPE_SOLVE, route_solve},
    {"/verify", METHOD_POST, SCOPE_VERIFY, route_verify},
    {"/algorithms", METHOD_GET, SCOPE_CATALOG, route_algorithms},
    {"/healthz", METHOD_GET, 0, route_health},
    {"/metrics", METHOD_GET, 0, route_metrics},
    {"/openapi.json", METHOD_GET, 0, route_openapi},
    {"/", METHOD_GET, 0, route_page},
    {"/web/", METHOD_GET, 0, route_page},
    {0},
};

_Static_assert(COUNT_OF(routes) <= METRIC_ROUTES, "each route has its own metrics");

Text target_path(Text target)
{
    Text path = text_split(&target, '?');
    if (text_starts_with(path, TEXT("http://")) || text_starts_with(path, TEXT("https://"))) {
        for (int part = 0; part < 3; part++)
            text_split(&path, '/');
        return path.data[-1] == '/' ? (Text){path.data - 1, path.size + 1} : TEXT("/");
    }
    return path;
}

Text target_query(Text target)
{
    text_split(&target, '?');
    return target;
}

size_t route_find(Text target)
{
    Text path = target_path(target);
    size_t row = 0;
    for (; routes[row].path; row++) {
        Text own = text_of(routes[row].path);
        bool folder = own.size > 1 && own.data[own.size - 1] == '/';
        if (text_starts_with(path, own) && (folder || path.size == own.size))
            break;
    }
    return row;
}

bool route_health(Call *call, Params *params UNUSED, Buffer *out)
{
    json_use(&call->task);
    cJSON *reply = cJSON_CreateObject();
    json_add_string(reply, "status", "ok");
    json_add_string(reply, "version", PACKAGE_VERSION);
    return json_print(reply, out);
}
