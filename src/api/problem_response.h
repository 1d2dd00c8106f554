/* An error as a response, with the advice that suits a user of HTTP. */
#pragma once

#include "api/response.h"
#include "library/result.h"

const char *advice_for_http(Remedy remedy);

/* Gives the response the problem of a result that has failed with this code. */
void problem_respond(Response *response, const mazed_result *result, ErrorCode code);
