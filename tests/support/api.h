/* Calls the API in process, without a socket. What these return lives until the next test. */
#pragma once

#include "api/router.h"

#include <cJSON.h>
#include <criterion/criterion.h>

typedef struct {
    unsigned status;
    const char *type;
    const char *body; /* of a stream, all its parts; ends with a NUL */
    size_t size;
    const char *headers; /* a line each, as "Name: value" */
    size_t parts;
} Reply;

/* What the next calls run under. Each test starts with the defaults, in a process of its own. */
extern Settings test_settings;

/* Also asserts that the call gives all its memory back. */
Reply api_send(Request request);

Reply api_get(const char *target_format, ...) PRINTF_LIKE(1);
Reply api_post(Text body, const char *target_format, ...) PRINTF_LIKE(2);

/* The header's value, or NULL. */
const char *reply_header(Reply reply, const char *name);

static inline Text reply_text(Reply reply)
{
    return (Text){reply.body, reply.size};
}

/* Parses the body, whatever its status. */
const cJSON *reply_json(Reply reply);

/* Asserts a 200 first. */
const cJSON *reply_document(Reply reply);

/* Asserts that the reply is this problem, and that its detail holds `words`. */
void expect_problem(Reply reply, unsigned status, const char *code, const char *words);

/* Expects that the first body unpacks to the second. */
void expect_gzip_of(Reply packed, Reply plain);

/* A path is members and indexes, as in "solution.path.0". json_find gives NULL if absent. */
const cJSON *json_find(const cJSON *node, const char *path);
double json_number(const cJSON *node, const char *path);
const char *json_string(const cJSON *node, const char *path);

/* The value printed without blanks, or "absent". */
const char *json_text(const cJSON *node, const char *path);

/* A task for calling the core directly, and for the test's own memory. */
Task *test_task(void);
const char *test_format(const char *format, ...) PRINTF_LIKE(1);

/* Fails the allocation that is `count` from now; returns whether the last such was reached. */
bool fail_allocation_after(long count);

/* For a reply of lines, which must be a 200. */
const cJSON *reply_line(Reply reply, size_t index);
size_t reply_line_count(Reply reply);
