/* Standard output, or a file that is replaced only once all has been written. One at a time. */
#pragma once

#include "base/text.h"

typedef struct {
    int descriptor;
    char *target; /* NULL unless a temporary file is to take its place */
} Output;

/* Each of these returns false with errno set. A path of NULL or "-" is standard output. */
bool output_open(Output *output, const char *path);
bool output_write(const Output *output, Text bytes);
bool output_commit(Output *output);

/* Leaves the target as it was, unless the output has been committed. */
void output_close(Output *output);
