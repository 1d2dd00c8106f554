/* What went wrong, as facts. How to tell a user, and what to advise, is up to each front end. */
#pragma once

#include "base/common.h"

typedef enum {
    ERROR_NONE,

    ERROR_UNKNOWN_PARAMETER,
    ERROR_REPEATED_PARAMETER,
    ERROR_INVALID_PARAMETER,
    ERROR_CONFLICTING_PARAMETERS,
    ERROR_LIMIT_EXCEEDED,
    ERROR_OVER_BUDGET,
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

    /* From here on, the request itself was sound. */
    ERROR_QUEUE_FULL,
    ERROR_OUT_OF_MEMORY,
    ERROR_TIMEOUT,
    ERROR_CANCELLED,

    /* Never reaches a client: a quick task turned out to be a long one. */
    ERROR_NOT_QUICK,

    ERROR_CODE_COUNT
} ErrorCode;

/*
 * Advice whose wording depends on how the user reaches the program. Advice that holds for every
 * user, such as another value for a parameter, is simply part of the error's detail.
 */
typedef enum {
    REMEDY_NONE,
    REMEDY_SUPPLY_BODY,
    REMEDY_KEEP_LINE_BREAKS, /* the body may have lost them on the way */
    REMEDY_KEEP_BYTES,       /* a binary body may have been treated as text */
    REMEDY_NAME_WALLS,
    REMEDY_GIVE_ENDS,
    REMEDY_GIVE_PIXELS,
    REMEDY_OMIT_MASK,
    REMEDY_MOVE_PARAMETERS, /* out of the body */
    REMEDY_NAME_MAZE,       /* by its seed */
    REMEDY_SEE_PARAMETERS,
    REMEDY_SEE_DIRECTIONS,
    REMEDY_RAISE_MAX_CELLS,
    REMEDY_RAISE_MAX_MEMORY,
    REMEDY_RETRY,

    REMEDY_COUNT
} Remedy;

enum { MOST_CANDIDATES = 12 };

/* Pixels of a picture that may be its ends. */
typedef struct {
    bool is_listed;
    size_t count;
    uint32_t pixels[MOST_CANDIDATES][2];
} Candidates;

/* All of an error but its sentence, as it is reported. Members that are left out do not apply. */
typedef struct {
    ErrorCode code;
    Remedy remedy;
    const char *parameter;
    size_t line, column;
    const Candidates *candidates;
} Facts;

#define FACTS(...) ((Facts){.code = __VA_ARGS__})

typedef struct {
    ErrorCode code;
    Remedy remedy;
    /* From 1; 0 where the error has no place in the body. */
    size_t line, column;
    Candidates candidates;
    char parameter[64];
    char detail[512]; /* whole sentences; may end in mid-character if they were too long */
} Error;

static inline bool error_blames_request(ErrorCode code)
{
    return code < ERROR_QUEUE_FULL;
}
