#pragma once

#include "api/call.h"

bool compression_is_wanted(const Request *request);

/* Replaces the body with its gzip where that is wanted and would help. Frees the task's other
 * memory. */
void compression_apply(Call *call, Buffer *body);
