/* The paths that the service answers at. */
#pragma once

#include "engine/commands/commands.h"

enum { METHOD_GET = 1, METHOD_POST = 2 };

typedef enum {
    ROUTE_MAZE,
    ROUTE_MAZES,
    ROUTE_SOLVE,
    ROUTE_VERIFY,
    ROUTE_ALGORITHMS,
    ROUTE_HEALTH,
    ROUTE_METRICS,
    ROUTE_OPENAPI,
    ROUTE_PAGE,
    ROUTE_PAGE_FILES,
    ROUTE_EMBED,
    ROUTE_UNKNOWN
} RouteId;

typedef struct {
    const char *path; /* one that ends with a slash, other than the root, takes all below it */
    unsigned methods; /* GET includes HEAD */
    const Command *command; /* NULL for the service's own routes, which ignore the query */
} Route;

extern const Route routes[ROUTE_UNKNOWN];

RouteId route_find(Text target);

enum { LONGEST_PATH = 128 };

/* The path, with needless escapes such as %6D undone, in `room`. One that is too long for any route
 * stays as it is. */
Text target_plain_path(Text target, char room[LONGEST_PATH]);

/* The path of a target as it was sent, even if that is a whole URL. */
Text target_path(Text target);
Text target_query(Text target);
