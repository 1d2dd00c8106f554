/* The members that a document has only on request: other ways to spell the maze or its solution. */
#pragma once

#include "base/buffer.h"
#include "write/report.h"

/* No character of a plain string needs an escape. */
typedef enum { FORM_STRING, FORM_PLAIN_STRING, FORM_JSON } ExtraForm;

typedef struct {
    const char *name;
    /* Appends the member's value. False if it is null, or if the task has failed. */
    bool (*write)(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
    ExtraForm form;
} Extra;

/* As bits of a Presentation's `extras`, in the order of the table. */
enum { EXTRA_ROUTE = 1, EXTRA_TEXT = 2, EXTRA_PROMPT = 8, EXTRAS_OF_GRAPH = 16 | 32 };

/* Ends with a row that has no name. */
extern const Extra extras[];
