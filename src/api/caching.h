/* Cache-Control and ETags. A tag is a hash of the request, so checking one makes no maze. */
#pragma once

#include "api/call.h"

void caching_forbid(Response *response);

/*
 * For a reply that the request alone decides: lets it be cached, under a tag made from `hash`.
 * Returns true, having made the response a 304, if the client's copy is still good.
 */
bool caching_validate(Call *call, uint64_t hash, const FileFormat *format);

/*
 * The same for If-None-Match: *, which asks whether there is any such reply. So call it once the
 * request has proved sound.
 */
bool caching_validate_any(Call *call);
