/* What browsers and caches expect of any reply: CORS, validators and compression. */
#pragma once

#include "api/call.h"
#include "api/params.h"

void etiquette_preflight(Call *call, const char *methods);

/* Says how the reply may be cached. True if the client's copy is still good, which makes it a 304.
 */
bool etiquette_is_cached(Call *call, bool gets, const Params *params);

/* Replaces the body with its gzip, where the client takes that and it would help. */
void etiquette_compress(Call *call, Buffer *body);

void etiquette_add_headers(Call *call);
