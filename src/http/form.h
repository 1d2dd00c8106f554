/*
 * A body that its Content-Type calls multipart/form-data, as from `curl -F` or a browser's
 * FormData. The request's real body is the form's one file or, if it has no file, its one field.
 */
#pragma once

#include "base/buffer.h"

#include <microhttpd.h>

/* It begins as zeros. */
typedef struct {
    struct MHD_PostProcessor *parser; /* NULL unless a form is being read */
    Buffer *content;                  /* its task takes the errors and the warning */
    size_t files, fields;             /* those that are not empty */
    bool has_file, has_field;         /* empty or not */
} Form;

/* Starts the parser if the request says that its body is a form, and otherwise does nothing. */
void form_begin(Form *form, struct MHD_Connection *connection, Buffer *content);

/* While there is a parser: takes the next bytes as they were sent. */
bool form_take(Form *form, const char *bytes, size_t size);

/* After the last byte: checks that the form, if it is one, was whole and had one thing to read. */
void form_finish(Form *form);

/* Frees the parser of a form that was not finished. */
void form_end(Form *form);
