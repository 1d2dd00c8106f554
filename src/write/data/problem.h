/* Errors as RFC 9457 problems: a whole reply, or one result among many. */
#pragma once

#include "base/json.h"

const char *problem_code(ErrorCode code);
unsigned problem_status(ErrorCode code);

/* After json_use. `advice` is a front end's wording of the remedy, or NULL. */
cJSON *problem_document(Task *task, const Error *error, const char *advice);
