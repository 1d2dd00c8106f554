#include "api/routes.h"

#include "engine/params/query_string.h"

const Route routes[ROUTE_UNKNOWN] = {
    [ROUTE_MAZE] = {"/maze", METHOD_GET | METHOD_POST, &commands[COMMAND_MAZE]},
    [ROUTE_MAZES] = {"/mazes", METHOD_GET | METHOD_POST, &commands[COMMAND_MAZES]},
    [ROUTE_SOLVE] = {"/solve", METHOD_POST, &commands[COMMAND_SOLVE]},
    [ROUTE_VERIFY] = {"/verify", METHOD_POST, &commands[COMMAND_VERIFY]},
    [ROUTE_ALGORITHMS] = {"/algorithms", METHOD_GET, &commands[COMMAND_ALGORITHMS]},
    [ROUTE_HEALTH] = {"/healthz", METHOD_GET, NULL},
    [ROUTE_METRICS] = {"/metrics", METHOD_GET, NULL},
    [ROUTE_OPENAPI] = {"/openapi.json", METHOD_GET, NULL},
    [ROUTE_PAGE] = {"/", METHOD_GET, NULL},
    [ROUTE_PAGE_FILES] = {"/web/", METHOD_GET, NULL},
    [ROUTE_EMBED] = {"/embed.js", METHOD_GET, NULL},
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

/* RFC 3986: only these mean the same with and without an escape. */
static bool is_unreserved(char c)
{
    return is_letter(c) || is_digit(c) || c == '-' || c == '.' || c == '_' || c == '~';
}

Text target_plain_path(Text target, char room[LONGEST_PATH])
{
    Text path = target_path(target);
    if (path.size > LONGEST_PATH)
        return path;
    size_t size = 0;
    for (size_t i = 0; i < path.size; i++) {
        int escaped = query_escape_at(path, i);
        bool needless = escaped >= 0 && is_unreserved((char)escaped);
        room[size++] = (char)(needless ? escaped : path.data[i]);
        i += needless ? 2 : 0;
    }
    return (Text){room, size};
}

Text target_query(Text target)
{
    text_split(&target, '?');
    return target;
}

RouteId route_find(Text target)
{
    char room[LONGEST_PATH];
    Text path = target_plain_path(target, room);
    RouteId row = 0;
    for (; row < ROUTE_UNKNOWN; row++) {
        Text own = text_of(routes[row].path);
        bool folder = own.size > 1 && own.data[own.size - 1] == '/';
        if (text_starts_with(path, own) && (folder || path.size == own.size))
            break;
    }
    return row;
}
