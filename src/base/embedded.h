/* Files that are built into the program; src/base/embed.sh writes the table. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

/* Ends with a row that has no name. */
extern const EmbeddedFile embedded_files[];

/* Empty if there is no such file. The bytes are followed by a NUL. */
static inline Text embedded_file(Text name)
{
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        if (text_equals(name, file->name))
            return (Text){(const char *)file->bytes, file->size};
    return TEXT("");
}
