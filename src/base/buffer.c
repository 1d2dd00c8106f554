#include "base/buffer.h"

#include "base/digits.h"

#include <stdarg.h>
#include <stdio.h>

bool buffer_grow(Buffer *buffer, size_t extra)
{
    if (!task_ok(buffer->task))
        return false;
    /* One byte more than asked always leaves room for buffer_string's NUL. */
    size_t capacity =
        MAX(buffer->size + extra + 1, MAX(buffer->capacity * 2, BUFFER_FIRST_CAPACITY));
    char *data = task_alloc(buffer->task, capacity, 1);
    if (!data)
        return false;
    if (buffer->data)
        memcpy(data, buffer->data, buffer->size);
    task_free(buffer->task, buffer->data);
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_put_number(Buffer *buffer, uint64_t number)
{
    char *at = buffer_reserve(buffer, MAX_DIGITS);
    if (at)
        buffer_commit(buffer, digits_put(at, number));
}

void buffer_put_decimal(Buffer *buffer, double number, unsigned places)
{
    char *at = buffer_reserve(buffer, MAX_DECIMAL);
    if (at)
        buffer_commit(buffer, digits_put_decimal(at, number, places));
}

void buffer_put_url_escaped(Buffer *buffer, Text text)
{
    char *at = buffer_reserve(buffer, 3 * text.size);
    if (at)
        buffer_commit(buffer, text_put_url_escaped(at, text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    for (size_t room = 120; buffer_reserve(buffer, room);) {
        va_list arguments;
        va_start(arguments, format);
        size_t size = (size_t)vsnprintf(buffer->data + buffer->size, room + 1, format, arguments);
        va_end(arguments);
        if (size <= room) {
            buffer->size += size;
            return;
        }
        room = size;
    }
}

const char *buffer_string(Buffer *buffer)
{
    char *end = buffer_reserve(buffer, 0);
    if (!end || !task_ok(buffer->task))
        return "";
    *end = '\0';
    return buffer->data;
}

void buffer_free(Buffer *buffer)
{
    task_free(buffer->task, buffer->data);
    *buffer = (Buffer){.task = buffer->task};
}
