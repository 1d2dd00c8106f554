/* A request's line and headers: what they say, and what the library must be kept from doing. */
#pragma once

#include "api/call.h"

#include <microhttpd.h>

/* From 1.0 the library parses every cookie, whatever head_prepare does, and insists on a Host. */
#define LIBRARY_IS_STRICT (MHD_VERSION >= 0x01000000)

/*
 * The library's memory for the headers of a request and of its reply. It is zeroed for every
 * request, so it is kept small.
 */
#define CONNECTION_MEMORY ((size_t)(LIBRARY_IS_STRICT ? 32 : 24) << 10)

/* A header that may come as several lines. */
typedef struct {
    Text text;
    char *joined; /* owns the text, if there were several */
} HeaderList;

typedef struct {
    HeaderList accept_encoding, if_none_match;
    Text origin, request_id;
    uint64_t content_length;
    unsigned framings; /* headers that give the body's length; more than one is ambiguous */
    unsigned hosts;
    bool chunked, unknown_coding, compressed, expects_continue, out_of_memory;
    bool is_large; /* it may have left the library no room for the reply's headers */
} Head;

/* Call once the request's line has come, and before its headers are parsed. */
void head_prepare(struct MHD_Connection *connection);

/* `head` begins as zeros. Its texts last until head_free, or the end of the exchange. */
void head_read(Head *head, struct MHD_Connection *connection);
void head_free(Head *head);

/* Writes a 431 straight to a socket that the library is closing without a reply. */
void head_refuse_as_too_large(int socket);
