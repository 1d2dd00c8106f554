/* Each appends the body to `out` and sets the content type, or fails the call's task. */
#pragma once

#include "api/call.h"

/* For every route that has a command. */
bool route_command(Call *call, Buffer *out);

bool route_health(Call *call, Buffer *out);
bool route_metrics(Call *call, Buffer *out);
bool route_openapi(Call *call, Buffer *out);
bool route_page(Call *call, Buffer *out);
bool route_embed(Call *call, Buffer *out);
