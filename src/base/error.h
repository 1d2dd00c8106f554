#pragma once

#include "base/common.h"

/* api/problem.c gives each of these its status and its public name. */
typedef enum {
    ERROR_NONE,

    ERROR_UNKNOWN_PARAMETER,
    ERROR_REPEATED_PARAMETER,
    ERROR_INVALID_PARAMETER,
    ERROR_CONFLICTING_PARAMETERS,
    ERROR_LIMIT_EXCEEDED,
    ERROR_UNSOLVABLE,
    ERROR_BAD_FRAMING,

    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_BODY_TOO_LARGE,
    ERROR_MAZE_TOO_LARGE,
    ERROR_UNSUPPORTED_MEDIA,

    ERROR_EMPTY_BODY,
    ERROR_MALFORMED_BODY,
    ERROR_AMBIGUOUS_BODY,
    ERROR_INVALID_MAZE,
    ERROR_INVALID_ENDPOINT,
    ERROR_EMPTY_MASK,

    ERROR_QUEUE_FULL,
    ERROR_OUT_OF_MEMORY,
    ERROR_OVER_BUDGET,
    ERROR_TIMEOUT,
    ERROR_CANCELLED,

    /* Never reaches a client: a quick task turned out to be a long one. */
    ERROR_NOT_QUICK,

    ERROR_CODE_COUNT
} ErrorCode;

typedef struct {
    ErrorCode code;
    /* From 1; 0 where the error has no place in the body. */
    size_t line, column;
    char parameter[64];
    char detail[512];
} Error;
