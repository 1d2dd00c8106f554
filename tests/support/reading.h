/* What /solve makes of a body, in a form that a test can spell out. */
#pragma once

#include "support/api.h"

/* Rows of '#' and ' ' parted by '/', with S and G on the endpoints; or the body of a refusal. */
const char *read_as_tiles(Text body, const char *query);

void expect_read(const char *body, const char *query, const char *format, const char *tiles);

/* Expects a 422 with this code, whose detail holds `words`, and returns it. */
const cJSON *expect_unread(const char *body, const char *query, const char *code,
                           const char *words);

/* Expects an answer with a warning that holds `words`; if they are NULL, with no warning at all. */
void expect_warning(const char *body, const char *query, const char *words);

/* The document's first notice with this code, or NULL. */
const cJSON *notice_in(const cJSON *document, const char *code);

/* Asserts an answer with a notice of this code, and returns the notice. */
const cJSON *expect_notice(const char *body, const char *query, const char *code);
