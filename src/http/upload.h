/* A request's body, as it arrives. */
#pragma once

#include "http/form.h"
#include "http/head.h"

typedef struct {
    Task task; /* its error is the reason to refuse the request */
    struct MHD_Connection *connection;
    Form form;
    Buffer body;                 /* of a form, only the part that is to be read */
    uint64_t declared, received; /* bytes as they are sent */
    size_t limit;
} Upload;

void upload_begin(Upload *upload, Service *service, struct MHD_Connection *connection);
void upload_end(Upload *upload);

/* Judges the headers. False if the request is to be refused without reading its body. */
bool upload_expect(Upload *upload, const Head *head);

/*
 * After an error the rest is read and dropped, since many clients cannot see a reply until they
 * have sent everything. False once even that has gone on too long.
 */
bool upload_take(Upload *upload, const char *bytes, size_t size);

/* After the last byte: gives the request its body. False if it is to be refused. */
bool upload_finish(Upload *upload, Request *request);
