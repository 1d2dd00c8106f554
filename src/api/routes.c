#include "api/routes.h"

const Route routes[ROUTE_UNKNOWN] = {
    [ROUTE_MAZE] = {"/maze", METHOD_GET | METHOD_POST, &commands[COMMAND_MAZE]},
    [ROUTE_MAZES] = {"/mazes", METHOD_GET, &commands[COMMAND_MAZES]},
    [ROUTE_SOLVE] = {"/solve", METHOD_POST, &commands[COMMAND_SOLVE]},
    [ROUTE_VERIFY] = {"/verify", METHOD_POST, &commands[COMMAND_VERIFY]},
    [ROUTE_ALGORITHMS] = {"/algorithms", METHOD_GET, &commands[COMMAND_ALGORITHMS]},
    [ROUTE_HEALTH] = {"/healthz", METHOD_GET, NULL},
    [ROUTE_METRICS] = {"/metrics", METHOD_GET, NULL},
    [ROUTE_OPENAPI] = {"/openapi.json", METHOD_GET, NULL},
    [ROUTE_PAGE] = {"/", METHOD_GET, NULL},
    [ROUTE_PAGE_FILES] = {"/web/", METHOD_GET, NULL},
};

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

RouteId route_find(Text target)
{
    Text path = target_path(target);
    RouteId row = 0;
    for (; row < ROUTE_UNKNOWN; row++) {
        Text own = text_of(routes[row].path);
        bool folder = own.size > 1 && own.data[own.size - 1] == '/';
        if (text_starts_with(path, own) && (folder || path.size == own.size))
            break;
    }
    return row;
}
