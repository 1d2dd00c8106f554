/* A growing array of bytes or records. After a failure, appends do nothing: ask the task. */
#pragma once

#include "base/task.h"
#include "base/text.h"

typedef struct {
    Task *task;
    char *data;
    size_t size, capacity;
} Buffer;

/* From this, the capacity doubles. */
#define BUFFER_FIRST_CAPACITY 200

#define BUFFER_ITEMS(buffer, Type) ((Type *)(void *)(buffer)->data)
#define BUFFER_COUNT(buffer, Type) ((buffer)->size / sizeof(Type))

bool buffer_grow(Buffer *buffer, size_t extra);

/* Room for `extra` more bytes, or NULL. Write there, then call buffer_commit with the end. */
static inline char *buffer_reserve(Buffer *buffer, size_t extra)
{
    if (RARELY(buffer->capacity - buffer->size <= extra) && !buffer_grow(buffer, extra))
        return NULL;
    return buffer->data + buffer->size;
}

static inline void buffer_commit(Buffer *buffer, const char *end)
{
    buffer->size = (size_t)(end - buffer->data);
}

static inline bool buffer_append(Buffer *buffer, const void *bytes, size_t size)
{
    char *at = buffer_reserve(buffer, size);
    if (at && size) {
        memcpy(at, bytes, size);
        buffer->size += size;
    }
    return at != NULL;
}

static inline bool buffer_put(Buffer *buffer, const char *string)
{
    return buffer_append(buffer, string, strlen(string));
}

static inline Text buffer_text(const Buffer *buffer)
{
    return (Text){buffer->data ? buffer->data : "", buffer->size};
}

void buffer_put_number(Buffer *buffer, uint64_t number);

/* Rounded to `places` decimals (at most 6), without trailing zeros. */
void buffer_put_decimal(Buffer *buffer, double number, unsigned places);

/* As a name or a value in a query. */
void buffer_put_url_escaped(Buffer *buffer, Text text);

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The content as a C string; empty after a failure. */
const char *buffer_string(Buffer *buffer);

void buffer_free(Buffer *buffer);
