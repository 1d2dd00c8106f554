/* Errors and warnings, as data: a code, facts, and a sentence that is true for every user. */
#pragma once

#include "base/common.h"

#include <stdarg.h>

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
    ERROR_UNCERTAIN_PICTURE,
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
    REMEDY_USE_FULL_BUILD, /* which has the codecs */
    REMEDY_RETRY,

    REMEDY_COUNT
} Remedy;

/* Pixels of a picture that may be its ends. */
enum { MOST_CANDIDATES = 12 };
typedef struct {
    bool is_listed;
    size_t count;
    uint32_t pixels[MOST_CANDIDATES][2];
} Candidates;

typedef struct {
    bool is_given;
    int32_t x, y;
} Position;

#define POSITION(x, y)                                                                             \
    {                                                                                              \
        true, (int32_t)(x), (int32_t)(y)                                                           \
    }

/*
 * What a program may need to know of an error or a warning, so that it never has to take the
 * sentence apart. Members that are left out do not apply. docs/messages.md lists every `reason`.
 */
typedef struct {
    ErrorCode code;
    const char *reason; /* a literal: a warning's code, or a finer one for an error */
    Remedy remedy;
    const char *parameter;
    const char *value;    /* what the sentence quotes or names */
    const char *expected; /* what a value should have been, as a noun */
    uint64_t count, limit;
    size_t line, column;   /* in the body, from 1 */
    Position point, pixel; /* in the grid; in a posted picture */
    const Candidates *candidates;
    size_t section;      /* of a plan, from 1 */
    const char *puzzles; /* of a book: their numbers, as in "3, 4" */
    const char *context; /* words that go before the sentence, such as the section's name */
} Facts;

#define FACTS(...) ((Facts){.code = __VA_ARGS__})
#define NOTICE(...) ((Facts){.reason = __VA_ARGS__})

/* Facts and their sentence, as they are kept. It owns its text, so it may outlive its task. */
typedef struct {
    const char *reason;
    char parameter[72], value[96], expected[384], puzzles[136];
    uint64_t count, limit;
    size_t line, column, section;
    Position point, pixel;
    char detail[512];    /* whole sentences; may end in mid-character if they were too long */
    size_t cause_offset; /* where the context ends in the detail */
} Message;

/* Parameters that would settle an error, and what they would mean. */
enum { MOST_CHOICES = 4 };
typedef struct {
    char query[96], detail[96];
} Choice;

typedef struct {
    ErrorCode code;
    Remedy remedy;
    Message message;
    Candidates candidates;
    size_t choice_count;
    Choice choices[MOST_CHOICES]; /* the likeliest first */
} Error;

__attribute__((format(printf, 3, 0))) void message_set(Message *message, Facts facts,
                                                       const char *format, va_list arguments);

/* For reporting it again in other words. They point into the message. */
Facts message_facts(const Message *message);

static inline bool error_blames_request(ErrorCode code)
{
    return code < ERROR_QUEUE_FULL;
}
