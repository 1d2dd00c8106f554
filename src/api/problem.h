/* Errors as RFC 9457 problems. */
#pragma once

#include "api/response.h"

const char *problem_code(ErrorCode code);

/* Takes nothing from the memory budget, which may be the problem. */
void problem_respond(Response *response, const Error *error);
