/* A request's body, as it arrives. */
#pragma once

#include "http/head.h"

typedef struct {
    Task task; /* its error is the reason to refuse the request */
    Buffer body;
    uint64_t declared, received;
    size_t limit;
} Upload;

void upload_begin(Upload *upload, Service *service);
void upload_end(Upload *upload);

/* Judges the headers. False if the request is to be refused without reading its body. */
bool upload_expect(Upload *upload, const Head *head);

/*
 * After an error the rest is read and dropped, since many clients cannot see a reply until they
 * have sent everything. False once even that has gone on too long.
 */
bool upload_take(Upload *upload, const char *bytes, size_t size);
