/* Errors as RFC 9457 problems: a whole reply, or one result among many. */
#pragma once

#include "base/json.h"

const char *problem_code(ErrorCode code);
unsigned problem_status(ErrorCode code);

/* Fills in an empty object, and returns it. `advice` is a front end's wording of the remedy, or
 * NULL. */
cJSON *problem_fill(Task *task, cJSON *problem, const Error *error, const char *advice);
