/*
 * cJSON, with its memory taken from a task. Nodes are never deleted: they end with the task.
 * Every function here takes NULL for a node that could not be allocated, so a document is built
 * without checks, and json_print reports the failure.
 */
#pragma once

#include "base/buffer.h"

#include <cJSON.h>

/* Makes cJSON allocate from `task` on this thread. Call it before making or parsing nodes. */
void json_use(Task *task);

/* Adds a member, or an element if `key` is NULL, and returns it. Keys are not copied. */
cJSON *json_add(cJSON *parent, const char *key, cJSON *node);

cJSON *json_add_object(cJSON *parent, const char *key);
cJSON *json_add_array(cJSON *parent, const char *key);
void json_add_bool(cJSON *parent, const char *key, bool value);

/* Neither is copied. A NULL string becomes JSON's null; raw text is printed as it stands. */
void json_add_string(cJSON *parent, const char *key, const char *string);
void json_add_raw(cJSON *parent, const char *key, const char *text);

/* Exact and quick: cJSON's own numbers go through printf and lose digits near 2^53. */
void json_add_integer(cJSON *parent, const char *key, uint64_t number);

/* Appends the document and a newline. */
bool json_print(cJSON *document, Buffer *out);
