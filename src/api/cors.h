/* What a browser needs before it lets a page from another origin see a reply. */
#pragma once

#include "api/call.h"

/* Makes the response the answer to OPTIONS. */
void cors_preflight(Call *call, const char *methods);

/* Whether replies differ by the request's Origin. */
bool cors_varies(const Call *call);

void cors_add_headers(Call *call);
