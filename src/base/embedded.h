/* Files that are built into the program; src/base/embed.sh writes the tables. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

/* Each ends with a row that has no name. The service's files are named by their paths below src/,
 * and are no part of the library. */
extern const EmbeddedFile font_files[], service_files[];

/* Empty if there is no such file. The bytes are followed by a NUL. */
static inline Text embedded_file(const EmbeddedFile *table, Text name)
{
    for (const EmbeddedFile *file = table; file->name; file++)
        if (text_equals(name, file->name))
            return (Text){(const char *)file->bytes, file->size};
    return TEXT("");
}
