/* An error as a response, with the advice that suits a user of HTTP. */
#pragma once

#include "api/response.h"
#include "write/data/problem.h"

/* Takes nothing from the memory budget, which may be the problem. */
void problem_respond(Response *response, const Error *error);
