/* Errors as RFC 9457 problems: a whole reply, or one result among many. */
#pragma once

#include "base/json.h"

#define PROBLEM_MEDIA_TYPE "application/problem+json"

/* Room for the longest, even if each of its characters has to be escaped. */
enum { PROBLEM_BYTES = 6144 };

const char *problem_code(ErrorCode code);
unsigned problem_status(ErrorCode code);

/* Fills in an empty object, and returns it. `advice` is a front end's wording of the remedy, or
 * NULL. */
cJSON *problem_fill(Task *task, cJSON *problem, const Error *error, const char *advice);

/*
 * The problem as a string in `room`; empty if there is no memory. It takes nothing from the
 * request's memory budget, which may be what went wrong.
 */
Text problem_print(const Error *error, const char *advice, char room[PROBLEM_BYTES]);
