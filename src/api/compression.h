/* Which replies are gzipped. */
#pragma once

#include "api/call.h"

bool compression_is_wanted(const Request *request);

/* Replaces the body with its gzip, if that is wanted and would help. Frees all else in the task. */
void compression_apply(Call *call, Buffer *body);
