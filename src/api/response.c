#include "api/response.h"

void response_add(Response *response, const char *name, const char *value)
{
    if (response->header_count < COUNT_OF(response->headers))
        response->headers[response->header_count++] = (Header){name, value};
}

void response_add_copy(Response *response, const char *name, Text value)
{
    char *copy = response->header_text + response->header_text_size;
    if (value.size >= sizeof response->header_text - response->header_text_size)
        return;
    for (size_t i = 0; i < value.size; i++)
        copy[i] = (char)(value.data[i] >= ' ' && value.data[i] <= '~' ? value.data[i] : '?');
    copy[value.size] = '\0';
    response->header_text_size += value.size + 1;
    response_add(response, name, copy);
}

void response_reset(Response *response)
{
    response->status = 200;
    response->error = ERROR_NONE;
    response->content_type = "application/json";
    response->header_count = response->header_text_size = 0;
    response->body = TEXT("");
    response->continues = response->is_compressed = false;
}
