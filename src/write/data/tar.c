/* POSIX ustar. Every file has the same owner and date, so the same request gives the same bytes. */
#include "write/data/tar.h"

#include "write/data/document.h"
#include "write/png/png.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCK = 512 };

/* Of a number and an extension. */
#define MEMBER_NAME "%06" PRIu64 ".%s"

typedef struct {
    char name[100], mode[8], user[8], group[8], size[12], time[12], checksum[8], kind;
    char link[100], magic[6], version[2], unused[247];
} FileHeader;

_Static_assert(sizeof(FileHeader) == BLOCK, "a header is one block");

static const char zeros[2 * BLOCK];

static void set_name(FileHeader *header, const char *name)
{
    memset(header->name, 0, sizeof header->name);
    snprintf(header->name, sizeof header->name, "%s", name);
    memset(header->checksum, ' ', sizeof header->checksum);
    uint16_t sum = 0;
    for (size_t i = 0; i < sizeof *header; i++)
        sum += ((const uint8_t *)header)[i];
    snprintf(header->checksum, sizeof header->checksum, "%06o", sum);
}

bool tar_put_file(Buffer *out, const char *name, Text content)
{
    FileHeader header = {.mode = "0000644",
                         .user = "0000000",
                         .group = "0000000",
                         .time = "00000000000",
                         .kind = '0',
                         .magic = "ustar",
                         .version = {'0', '0'}};
    snprintf(header.size, sizeof header.size, "%011" PRIo32, (uint32_t)content.size);
    set_name(&header, name);
    return buffer_append(out, &header, sizeof header) &&
           buffer_append(out, content.data, content.size) &&
           buffer_append(out, zeros, -content.size % BLOCK);
}

static bool put_member(Buffer *out, uint64_t number, const char *extension, const Buffer *content)
{
    char name[32];
    snprintf(name, sizeof name, MEMBER_NAME, number, extension);
    return tar_put_file(out, name, buffer_text(content));
}

bool tar_write_sample(Task *task, const Report *report, const Presentation *presentation,
                      Buffer *out)
{
    Buffer picture = {.task = task}, document = {.task = task};
    Report drawn = *report;
    drawn.shows_solution &= !presentation->hides_drawn_path;
    return write_png(task, &drawn, presentation, &picture) &&
           write_document(task, report, presentation, &document) &&
           put_member(out, report->number, "png", &picture) &&
           put_member(out, report->number, "json", &document);
}

void tar_renumber_sample(char *bytes, size_t size, uint64_t number)
{
    enum { OCTAL = 8 };
    for (size_t at = 0; at < size;) {
        FileHeader *header = (FileHeader *)(bytes + at);
        char name[32];
        snprintf(name, sizeof name, MEMBER_NAME, number, strchr(header->name, '.') + 1);
        set_name(header, name);
        size_t content = strtoul(header->size, NULL, OCTAL);
        at += BLOCK + content + -content % BLOCK;
    }
}

bool tar_put_end(Buffer *out)
{
    return buffer_append(out, zeros, sizeof zeros);
}
