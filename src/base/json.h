/*
 * Builds a cJSON tree in a task's memory, and prints it.
 *
 * cJSON's own constructors allocate through hooks that belong to the whole process, and a program
 * that links this library may have set them for itself. So the nodes are made here, and cJSON only
 * links and prints them, which allocates nothing. They end with the task: never pass one to
 * cJSON_Delete, nor one of cJSON's own as a parent.
 *
 * Every function takes NULL for a node that could not be allocated. So a document is built without
 * checks, and json_print reports the failure.
 */
#pragma once

#include "base/buffer.h"

#include <cJSON.h>

/* An empty object, to be the root of a document. */
cJSON *json_create(Task *task);

/* Each of these adds a member, or an element if `key` is NULL. Keys are not copied. */
cJSON *json_add_object(cJSON *parent, const char *key);
cJSON *json_add_array(cJSON *parent, const char *key);
void json_add_bool(cJSON *parent, const char *key, bool value);

/* Neither is copied. A NULL string becomes JSON's null; raw text is printed as it stands. */
void json_add_string(cJSON *parent, const char *key, const char *string);
void json_add_raw(cJSON *parent, const char *key, const char *text);

/* For a string that will not last until the document is printed. */
void json_add_string_copy(cJSON *parent, const char *key, const char *string);

/* Exact and quick: cJSON's own numbers go through printf and lose digits near 2^53. */
void json_add_integer(cJSON *parent, const char *key, uint64_t number);
void json_add_signed(cJSON *parent, const char *key, int32_t number);

/* Adds a deep copy of a member or an element of any cJSON tree, under the name that it has. */
void json_add_copy(cJSON *parent, const cJSON *original);

/* Appends the document and a newline. */
bool json_print(cJSON *document, Buffer *out);
