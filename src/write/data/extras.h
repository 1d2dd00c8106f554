/* The members that a document has only on request: other ways to spell the maze or its solution. */
#pragma once

#include "base/buffer.h"
#include "write/report.h"

typedef struct {
    const char *name;
    /* Appends the member's string. False if it is null, or if the task has failed. */
    bool (*write)(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
    bool is_plain; /* no character of it needs an escape */
} Extra;

/* As bits of a Presentation's `extras`, in the order of the table. */
enum { EXTRA_ROUTE = 1, EXTRA_TEXT = 2, EXTRA_PROMPT = 8 };

/* Ends with a row that has no name. */
extern const Extra extras[];
