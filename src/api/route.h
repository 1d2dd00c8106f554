#pragma once

#include "api/call.h"
#include "api/params.h"

enum { METHOD_GET = 1, METHOD_POST = 2 };

typedef struct {
    const char *path; /* one that ends with a slash, other than the root, takes all below it */
    unsigned methods; /* GET includes HEAD */
    unsigned scope;   /* of its parameters; 0 if the query is not looked at */
    /* Writes the body to `out` and sets the content type, or fails the call's task. */
    bool (*handle)(Call *call, Params *params, Buffer *out);
} Route;

/* Ends with a row that has no path. */
extern const Route routes[];

/* The row of the route for a target; the end row if there is none. */
size_t route_find(Text target);

bool route_maze(Call *call, Params *params, Buffer *out);
bool route_mazes(Call *call, Params *params, Buffer *out);
bool route_solve(Call *call, Params *params, Buffer *out);
bool route_verify(Call *call, Params *params, Buffer *out);
bool route_algorithms(Call *call, Params *params, Buffer *out);
bool route_health(Call *call, Params *params, Buffer *out);
bool route_metrics(Call *call, Params *params, Buffer *out);
bool route_openapi(Call *call, Params *params, Buffer *out);
bool route_page(Call *call, Params *params, Buffer *out);

/* The path of a target, even if that is a whole URL. */
Text target_path(Text target);
Text target_query(Text target);
